"""Whole blocks of storeys, from which the larger buildings are put together."""
from collections.abc import Callable
from contextlib import AbstractContextManager
from random import choice, random
from typing import NamedTuple

from kit.classical import balustrade
from kit.facades import arch, door, plaster_walls, window
from kit.mesh import at
from kit.palette import BRICK, DARK, GOLD, LINEN, MARBLE, PLANK, STONE, TERRACOTTA, WOOD, Colour
from kit.plants import shrub
from kit.roofs import gable_roof, hip_roof
from kit.shapes import CORNERS, ball, box, facades, rod, spaced
from kit.stonework import masonry, paving

STOREY = .33
BAY = .27


class Style(NamedTuple):
    wall: Colour
    accent: Colour
    tiles: Colour = TERRACOTTA
    bloom: Colour = LINEN
    mirrored: bool = False


# Each is given a width, a depth and a style, and builds up from z = 0.
Part = Callable[[float, float, Style], None]


def mirror(mirrored: bool) -> AbstractContextManager[None]:
    """Swaps the two sides that the camera sees, so nothing of note is hidden."""
    return at(turn=90, stretch=(-1, 1, 1)) if mirrored else at()


def doors(width: float, depth: float, style: Style) -> None:
    plaster_walls(width, depth, STOREY, style.wall, dado=style.accent.mix(STONE, .2))
    for length in facades(width, depth):
        for place, x in enumerate(spaced(length, BAY)):
            if place % 3 == 1:
                door(x, height=.22)
            else:
                window(x, .15, style.accent, .065, .1)


def shops(width: float, depth: float, _style: Style) -> None:
    masonry(width, depth, STOREY - .025, BRICK, course=.05, block=.11)
    box(0, 0, STOREY - .025, width + .04, depth + .04, .025, MARBLE)
    for length in facades(width, depth):
        for x in spaced(length, BAY):
            arch(x, 0, .14, .25, choice((DARK, DARK, WOOD)), STONE.shade(1.2))


def rustic(width: float, depth: float, _style: Style) -> None:
    """Dressed stone, with small high windows."""
    masonry(width, depth, STOREY - .025, STONE.shade(1.15), block=.18)
    box(0, 0, STOREY - .025, width + .05, depth + .05, .025, MARBLE)
    for length in facades(width, depth):
        for x in spaced(length, BAY):
            window(x, .14, None, .06, .09)


def shuttered(width: float, depth: float, style: Style) -> None:
    plaster_walls(width, depth, STOREY, style.wall, dado=None)
    for length in facades(width, depth):
        for x in spaced(length, BAY):
            window(x, .11, style.accent)
            if random() < .2:
                shrub(x, -.04, .05, .04, style.bloom)


def galleried(width: float, depth: float, style: Style) -> None:
    """With a wooden balcony all round, hung with washing."""
    shuttered(width, depth, style)
    box(0, 0, -.005, width + .17, depth + .17, .02, PLANK)
    for length in facades(width + .15, depth + .15):
        for x in spaced(length, .06):
            rod((x, 0, 0), (x, 0, .1), .006, WOOD, facets=4)
        box(0, 0, .1, length + .015, .015, .014, PLANK.shade(1.3))
        for x in spaced(length, .2):
            if random() < .3:
                box(x, 0, .02, .08, .024, .1, choice((LINEN, style.accent, style.bloom)))


def noble(width: float, depth: float, style: Style) -> None:
    """Round-headed windows between pilasters, under a painted frieze."""
    box(0, 0, 0, width, depth, STOREY, style.wall)
    box(0, 0, STOREY - .06, width + .012, depth + .012, .035, style.accent)
    box(0, 0, STOREY - .025, width + .06, depth + .06, .025, MARBLE)
    for length in facades(width, depth):
        places = spaced(length, BAY)
        for x in places:
            arch(x, .05, .075, .17)
            box(x + length / len(places) / 2, 0, 0, .045, .045, STOREY - .03, MARBLE)


def hipped(width: float, depth: float, style: Style) -> None:
    hip_roof(width, depth, 0, style.tiles, .5)


def gabled(width: float, depth: float, style: Style) -> None:
    gable_roof(width, depth, 0, style.tiles, style.wall, .5)


def gilded(width: float, depth: float, style: Style) -> None:
    """Hipped, with gold at the corners and along the ridge."""
    hipped(width, depth, style)
    for x, y in CORNERS:
        ball(x * (width / 2 + .03), y * (depth / 2 + .03), .055, .024, GOLD, 1.7)
    for x in spaced(width - depth, .14):
        ball(x, 0, depth / 4 + .075, .022, GOLD, 1.6)


def terraced(width: float, depth: float, _style: Style) -> None:
    paving(width, depth, 0, MARBLE.shade(.72))
    for length in facades(width - .02, depth - .02):
        balustrade(length)


def wing(x: float, y: float, width: float, depth: float, style: Style, *parts: Part) -> None:
    """Stacks storeys and then a roof, whose ridge runs the longer way."""
    long, short = max(width, depth), min(width, depth)
    with at(x, y, turn=90 * (depth > width)):
        for level, part in enumerate(parts):
            with at(z=level * STOREY):
                part(long, short, style)
