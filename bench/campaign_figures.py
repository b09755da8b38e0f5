#!/usr/bin/env python3
"""Measures the campaign's figures in docs/figures.md, and fails if one misses its target.

Every figure but `same` comes from the same default campaigns of AIs, each played once to its end.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measuring import Matches, Report, build, output_of, time_freeciv, verdict


def played(matches: Matches, seeds: range, timed: bool = False) -> list[Report]:
    """Every invariant is checked after each round, and a broken one stops the run."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda seed: matches.play(seed, keep=True, timed=timed), seeds))


def at_turn_200(game: Report) -> Report:
    census: Report = [census for census in game["censuses"] if census["turn"] <= 200][-1]
    return census


def span(values: list[float], form: str) -> str:
    return f"{min(values):{form}} to {max(values):{form}}"


def streets(seeds: range) -> list[bool]:
    censuses = [at_turn_200(game) for game in played(Matches("campaign_match"), seeds)]

    def shares(part: str, whole: str) -> list[float]:
        return [census[part] / census[whole] for census in censuses]

    def from_streets(taking: str) -> bool:
        realms = [realm for census in censuses for realm in census["takings"] if realm[taking]]
        part = f"{taking}_from_streets"
        share = statistics.median(realm[part] / realm[taking] for realm in realms)
        return verdict(0.1 <= share <= 0.35, f"reports gave {share:.0%} of the {taking} (median)")

    print(f"       {span([census['cities'] for census in censuses], '.0f')} cities")
    filled, housed = shares("people", "caps"), shares("at_level_five", "people")
    rescued = shares("rescued", "cities")
    return [
        verdict(min(filled) >= 0.7, f"{span(filled, '.0%')} of the caps are filled"),
        verdict(min(housed) >= 0.5, f"{span(housed, '.0%')} of the people live at level 5 or more"),
        verdict(max(rescued) < 0.05, f"{span(rescued, '.1%')} of the cities were ever rescued"),
        from_streets("gold"),
        from_streets("culture"),
    ]


def endings(seeds: range) -> list[bool]:
    games = played(Matches("campaign_match"), seeds)
    victories = Counter(game["winner"]["victory"] for game in games)
    lengths = [game["censuses"][-1]["turn"] for game in games]
    print(f"       won at turns {span(lengths, '.0f')}: {dict(victories)}")
    mixed = sum(0 < game["sieges_won"] < game["sieges"] for game in games)
    won, fought = (sum(game[count] for game in games) for count in ("sieges_won", "sieges"))
    figure = f"sieges won and lost in {mixed} games: {won} of {fought}"
    return [verdict(2 * mixed > len(games), figure)]


def speed(seeds: range) -> list[bool]:
    peer_seconds = time_freeciv()
    games = played(Matches("campaign_match"), seeds, timed=True)
    seconds = [at_turn_200(game)["cpu_milliseconds"] / 1000 for game in games]
    share = max(seconds) / peer_seconds
    return [verdict(share <= 0.5, f"{span(seconds, '.0f')} s: at most {share:.0%} of Freeciv's")]


def waits(seeds: range) -> list[bool]:
    """Each game as it stood on reaching 100 cities. It needs two idle cores."""
    matches = Matches("campaign_match")
    played(matches, seeds)
    saves = [matches.folder / f"{seed}.limes" for seed in seeds]

    def timed(threads: int) -> list[Report]:
        command = (matches.program, "--threads", threads, "--waits")
        return [json.loads(output_of(*command, save)) for save in saves if save.exists()]

    def under(limit: float, unit: str, what: str, values: list[float]) -> bool:
        return verdict(max(values) < limit, f"{what}: {span(values, '.0f')} {unit}")

    alone, paired = timed(1), timed(2)
    rounds = [wait for run in paired for wait in run["rounds"]]
    gain = sum(sum(run["rounds"]) for run in alone) / sum(rounds)
    alike = sum(one["hash"] == two["hash"] for one, two in zip(alone, paired))
    return [
        under(1000, "ms", "a round on two threads", rounds),
        verdict(gain >= 1.7, f"two threads are {gain:.2f} times as fast as one"),
        verdict(alike == len(paired), f"the same hash on both in {alike} of {len(paired)} games"),
        under(300, "MB", "peak memory", [run["peak_kilobytes"] / 1024 for run in paired]),
        under(2000, "ms", "loading", [run["load"] for run in paired]),
        under(2000, "ms", "saving", [run["save"] for run in paired]),
        under(15 * 1024, "kB", "the file", [run["file_kilobytes"] for run in paired]),
    ]


def same(seeds: range) -> list[bool]:
    limes = build("limes")
    alike = 0
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.limes")
        new = (limes, "new", "campaign", "--humans", 0, "--size", 60, "-o", game)
        run = (limes, "run", game, "--turns", 60, "--json")
        for seed in seeds:
            output_of(*new, "--seed", seed)
            ways = (("--threads", 1), ("--threads", 2), ("--reload",))
            alike += len({json.loads(output_of(*run, *way))["hash"] for way in ways}) == 1
    figure = f"one thread, two, and --reload give one hash in {alike} of {len(seeds)} games"
    return [verdict(alike == len(seeds), figure)]


FIGURES = {figure.__name__: figure for figure in (speed, streets, endings, waits, same)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="+", choices=FIGURES)
    parser.add_argument("--seeds", type=int, default=10, help="play seeds 1 to this")
    arguments = parser.parse_args()
    seeds = range(1, arguments.seeds + 1)
    verdicts = [holds for name in arguments.figures for holds in FIGURES[name](seeds)]
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
