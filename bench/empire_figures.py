#!/usr/bin/env python3
"""Measures the empire's figures in docs/figures.md, and fails if one misses its target."""

import argparse
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measuring import Matches, build, output_of, time_freeciv, verdict

SEATS = range(8)


def games(seeds: range) -> list[bool]:
    """A broken invariant, or a game without a winner, stops the run with an error."""
    matches = Matches("empire_match")
    reports = [matches.play(seed, "--checked") for seed in seeds]

    def games_with(total: str) -> int:
        return sum(any(seat["totals"][total] for seat in game["seats"]) for game in reports)

    victories = Counter(game["winner"]["victory"] for game in reports)
    cities = statistics.median(game["cities"][:200][-1] for game in reports)
    captures, flips = games_with("cities_captured"), games_with("culture_flips")
    count = len(reports)
    print(f"{count} games, of {statistics.median(game['turn'] for game in reports)} turns (median)")
    return [
        verdict(cities >= 100, f"{cities} cities by turn 200 (median)"),
        verdict(4 * captures >= 3 * count, f"cities taken by force in {captures} games"),
        verdict(2 * flips >= count, f"cities defected in {flips} games"),
        verdict(len(victories.keys() - {"time"}) >= 3, f"victories: {dict(victories)}"),
    ]


def culture(seeds: range) -> list[bool]:
    """Each seed is played twice, so that each seat has its culture goals once on and once off."""
    matches = Matches("empire_match")
    on, off, better = 0, 0, 0
    for seed in seeds:
        held: Counter[bool] = Counter()
        for uncultured in (SEATS[::2], SEATS[1::2]):
            report = matches.play(seed, "--turns", 150, "--uncultured", *uncultured)
            for seat in SEATS:
                held[seat not in uncultured] += report["seats"][seat]["contested_tiles"]
        on += held[True]
        off += held[False]
        better += held[True] > held[False]
    figure = f"{on} contested tiles with culture goals, {off} without"
    return [verdict(on > off, f"{figure}; more in {better} of {len(seeds)} pairs")]


def levels(seeds: range) -> list[bool]:
    """Half the seats are at each level. Each seed is played twice, with the seats swapped."""
    matches = Matches("empire_match")
    wins = 0
    for seed in seeds:
        for seating in ((6, 3), (3, 6)):
            winner = matches.play(seed, "--levels", *seating)["winner"]["player"]
            wins += seating[winner % 2] == 6
    count = 2 * len(seeds)
    return [verdict(5 * wins >= 4 * count, f"level 6 won {wins} of {count} games against level 3")]


def scale(seeds: range) -> list[bool]:
    matches = Matches("empire_match")

    def microseconds(size: int) -> float:
        reports = [matches.play(seed, "--turns", 200, "--size", size, timed=True) for seed in seeds]
        city_turns: int = sum(sum(game["cities"]) for game in reports)
        milliseconds: int = sum(game["cpu_milliseconds"] for game in reports)
        return 1000 * milliseconds / city_turns

    usual, huge = microseconds(100), microseconds(160)
    figure = f"{huge:.0f} µs a city-turn at size 160, {usual:.0f} at size 100"
    return [verdict(huge <= 2 * usual, f"{figure}: {huge / usual:.2f} times")]


def usage_of_limes(limes: Path, seed: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        game, usage = Path(folder, "game.limes"), Path(folder, "usage")
        output_of(limes, "new", "empire", "--humans", 0, "--seed", seed, "-o", game)
        timer = ("/usr/bin/time", "--format=%U %S %M", f"--output={usage}")
        output_of(*timer, limes, "run", game, "--turns", 200)
        user, system, kilobytes = map(float, usage.read_text().split())
    return user + system, kilobytes / 1024


def speed(seeds: range) -> list[bool]:
    limes = build("limes")
    peer_seconds = time_freeciv()
    seconds, megabytes = zip(*(usage_of_limes(limes, seed) for seed in seeds))
    figure = f"{min(seconds):.2f} to {max(seconds):.2f} s of CPU"
    share = peer_seconds / max(seconds)
    return [
        verdict(share >= 50, f"{figure}: at most 1/{share:.0f} of Freeciv's"),
        verdict(max(megabytes) < 100, f"at most {max(megabytes):.0f} MB"),
    ]


FIGURES = {
    "games": (games, 50),
    "culture": (culture, 10),
    "levels": (levels, 10),
    "scale": (scale, 3),
    "speed": (speed, 5),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--seeds", type=int, help="play seeds 1 to this")
    arguments = parser.parse_args()
    measure, usual_seeds = FIGURES[arguments.figure]
    sys.exit(0 if all(measure(range(1, (arguments.seeds or usual_seeds) + 1))) else 1)


if __name__ == "__main__":
    main()
