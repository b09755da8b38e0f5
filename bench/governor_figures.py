#!/usr/bin/env python3
"""Measures the governors' figures in docs/figures.md, and fails if one misses its target."""

import argparse
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor

from measuring import Matches, Report, verdict

YEARS = (25, 50, 100, 290)
CAP = 4000


def thrives(town: Report) -> bool:
    solvent = town["treasury"] > 0 and town["times_rescued"] == 0
    well_housed = 2 * town["at_level_seven"] >= town["population"]
    return bool(
        town["population"] >= 0.9 * CAP and solvent and town["culture"] >= 40 and well_housed
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grounds", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    matches = Matches("governed_town")
    seeds = range(1, options.grounds + 1)
    with ThreadPoolExecutor(options.jobs) as pool:
        reports = list(pool.map(lambda seed: matches.play(seed, *YEARS), seeds))
    histories = [report["years"] for report in reports]

    for place, year in enumerate(YEARS):
        towns = [history[place] for history in histories]
        failing = [seed for seed, town in zip(seeds, towns) if not thrives(town)]
        people = min(town["population"] for town in towns)
        culture = min(town["culture"] for town in towns)
        print(f"year {year}: at least {people} people and culture {culture}; failing {failing}")
    costs = [history[-1]["microseconds"] / YEARS[-1] / 1000 for history in histories]
    print(f"a year takes {statistics.median(costs):.1f} ms of CPU in the median town")

    held = sum(all(thrives(town) for town in history) for history in histories)
    holds = verdict(held >= 0.95 * len(seeds), f"{held} of {len(seeds)} thrive in all those years")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
