#!/usr/bin/python3
"""Checks that the includes of the given files under src/ point one way."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include itself and the layers before its own, never a neighbour in its layer.
LAYERS = [
    ["base"],
    ["empire", "city", "siege"],
    ["game"],
    ["import"],
    ["server"],
    ["cli", "typegen"],
]
LAYER_OF = {folder: depth for depth, layer in enumerate(LAYERS) for folder in layer}

# Up to `game` there are no files, sockets, clocks or threads, nor anything that varies by compiler.
OUTSIDE_WORLD = re.compile(
    r"filesystem|fstream|iostream|cstdio|chrono|ctime|thread|mutex|future|random|unordered_\w+"
    r"|unistd\.h|zstd\.h|(sys|tbb|oneapi|spdlog)/.*|boost/(asio|beast).*"
)
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def fault_in_include(folder: str, header: str, is_ours: bool) -> str | None:
    if not is_ours:
        if LAYER_OF[folder] <= LAYER_OF["game"] and OUTSIDE_WORLD.fullmatch(header):
            return f"the engine must not use <{header}>"
        return None
    target = header.split("/")[0]
    if target not in LAYER_OF or ".." in header:
        return f'"{header}" must be named from src/'
    if target != folder and LAYER_OF[target] >= LAYER_OF[folder]:
        return f"{folder} must not include {target}"
    return None


def faults_in(path: Path) -> Iterator[str]:
    folder = path.parts[1]
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        include = INCLUDE.match(line)
        if include is None:
            continue
        fault = fault_in_include(folder, include[2], is_ours=include[1] == '"')
        if fault is not None:
            yield f"{path}:{number}: {fault}"


def main() -> None:
    faults = [fault for name in sys.argv[1:] for fault in faults_in(Path(name))]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
