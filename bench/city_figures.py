#!/usr/bin/env python3
"""Measures the city's figures in docs/figures.md, and fails if one misses its target.

It plays the Caesar III saves in ../shared/data, and sets them beside what Julius does with them.
"""

import argparse
import json
import re
import sys
import tempfile
from typing import Any

from measuring import BUILD, ROOT, build, output_of, verdict

PROGRAM = BUILD / "city_years"
SAVES = ROOT.parent / "shared/data/caesar3"

# Julius at 3c7d865d, gcc 12 -O2: millions of instructions in each save's first month.
JULIUS_MONTH = {"db-fort1": 98.9, "brugle-lugdunum": 227.1, "valentia57": 757.8}

# Julius's figures are for one year and for five, and valentia57 holds there for only two.
STEADY_YEARS = {"db-fort1": 5, "brugle-lugdunum": 5, "valentia57": 1}

Figures = dict[str, Any]


def play(save: str, *options: int) -> Figures:
    figures: Figures = json.loads(output_of(PROGRAM, SAVES / f"{save}.sav", *options))
    return figures


def count_instructions(save: str, *options: int) -> tuple[float, Figures]:
    """In millions, for the years alone: the import is not counted."""
    with tempfile.NamedTemporaryFile("r") as counts:
        callgrind = ["valgrind", "--quiet", "--tool=callgrind", "--toggle-collect=*play_years*"]
        file = SAVES / f"{save}.sav"
        output = output_of(
            *callgrind, f"--callgrind-out-file={counts.name}", PROGRAM, file, *options
        )
        total = re.findall(r"^totals: (\d+)", counts.read(), re.MULTILINE)[0]
    return int(total) / 1e6, json.loads(output)


def beside_julius(save: str, years: int, ours: Figures) -> tuple[bool, str]:
    """Whether the town is within 10% of Julius's, with most of its houses at the same level."""
    moment = "after_1_year" if years == 1 else f"after_{years}_years"
    theirs = json.loads((SAVES / f"{save}.json").read_text())[moment]
    houses = sum(theirs["houses_by_level"])
    alike = sum(map(min, ours["house_levels"], theirs["houses_by_level"]))
    near = abs(ours["population"] - theirs["population"]) * 10 <= theirs["population"]
    return near and 2 * alike > houses, (
        f"{ours['population']} people to Julius's {theirs['population']}, "
        f"{alike} of {houses} houses at their level, "
        f"{ours['treasury']} Dn to {theirs['treasury']}"
    )


def alive() -> list[bool]:
    verdicts = []
    for save, years in STEADY_YEARS.items():
        holds, figure = beside_julius(save, years, play(save, years))
        verdicts.append(verdict(holds, f"{save}, year {years}: {figure}"))
    return verdicts


def speed() -> list[bool]:
    verdicts = []
    for save, month in JULIUS_MONTH.items():
        millions, figures = count_instructions(save, 1)
        holds, state = beside_julius(save, 1, figures)
        share = 12 * month / millions
        figure = f"{millions:.1f} million to Julius's {12 * month:.0f}, 1/{share:.1f}"
        verdicts.append(verdict(holds and share >= 20, f"{save}: {figure}; {state}"))
    return verdicts


def memory() -> list[bool]:
    figures = play("brugle-lugdunum", 5)
    megabytes = figures["bytes_held"] / 1e6
    return [verdict(megabytes < 3, f"{figures['population']} people hold {megabytes:.2f} MB")]


def scale() -> list[bool]:
    """The least of many runs is the one that the machine's other work disturbed least."""
    times, counts = [], []
    for copies in (1, 10):
        times.append(min(play("db-fort1", 1, copies)["microseconds"] for _ in range(20)) / 1000)
        millions, figures = count_instructions("db-fort1", 1, copies)
        counts.append(millions)
        print(
            f"       {figures['buildings']} buildings, {figures['population']} people: "
            f"{times[-1]:.1f} ms, {millions:.1f} million instructions"
        )
    return [
        verdict(many / one <= 12, f"{many / one:.1f} times the {measure}")
        for measure, (one, many) in (("time", times), ("instructions", counts))
    ]


FIGURES = {"alive": alive, "speed": speed, "memory": memory, "scale": scale}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=FIGURES)
    arguments = parser.parse_args()
    output_of("bash", "-c", "source tools/setup.sh && need_build_tools valgrind")
    build(PROGRAM.name)
    sys.exit(0 if all(FIGURES[arguments.figure]()) else 1)


if __name__ == "__main__":
    main()
