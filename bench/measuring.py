"""What the scripts that measure docs/figures.md share."""

import hashlib
import json
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/release"

Report = dict[str, Any]


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def build(target: str) -> Path:
    output_of("cmake", "--preset", "release")
    output_of("cmake", "--build", BUILD, "--target", target)
    return BUILD / target


def verdict(holds: bool, figure: str) -> bool:
    print("ok    " if holds else "MISSED", figure, flush=True)
    return holds


def is_recent(timing: Path) -> bool:
    """A machine's pace varies, so a timing serves for an hour."""
    return timing.exists() and time.time() - timing.stat().st_mtime < 3600


def time_freeciv() -> float:
    """The CPU seconds of its 200 turns."""
    kept = BUILD / "freeciv.txt"
    if not is_recent(kept):
        kept.write_text(output_of(ROOT / "bench/freeciv.sh", ROOT / "../shared/data/freeciv.serv"))
    seconds, kilobytes = map(float, kept.read_text().split())
    print(f"Freeciv: {seconds:.1f} s of CPU, {kilobytes / 1024:.0f} MB", flush=True)
    return seconds


class Matches:
    """Keeps each result for as long as the program and the rules stay the same, so that a run
    which is stopped carries on from the seed it had reached."""

    def __init__(self, target: str) -> None:
        self.program = build(target)
        inputs = [self.program, *sorted((ROOT / "rules").rglob("*.toml"))]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs))
        self.folder = BUILD / "matches" / digest.hexdigest()[:12]
        self.folder.mkdir(parents=True, exist_ok=True)

    def play(self, seed: int, *options: object, keep: bool = False, timed: bool = False) -> Report:
        """With `keep`, the program may leave files of its own in the folder. With `timed`, only a
        recent result will do."""
        kept = self.folder / ("".join(f"{word}_" for word in options) + f"{seed}.json")
        if not (is_recent(kept) if timed else kept.exists()):
            keeping = ("--keep", self.folder) if keep else ()
            kept.write_text(output_of(self.program, "--seed", seed, *options, *keeping))
        report: Report = json.loads(kept.read_text())
        return report
