"""Colonnades, porticoes, domes and the other parts of fine building. Fronts face -y."""
from math import cos, pi, sin

from kit.mesh import at, face
from kit.palette import BRONZE, GOLD, MARBLE, RED, TERRACOTTA, Colour
from kit.people import statue
from kit.props import flame
from kit.roofs import gable_roof, lean_to
from kit.shapes import BOTH_SIDES, ball, box, circle, lathe, rod, spaced, spread, tube
from kit.stonework import column, masonry, paving

PALE_PAVING = MARBLE.shade(.7)


def colonnade(length: float, height: float, gap: float = .22, colour: Colour = MARBLE) -> None:
    """Runs along x, with a column at each end and a beam over them."""
    bays = max(1, round(length / gap))
    radius = .012 + height * .04
    for index in range(bays + 1):
        column(length * (index / bays - .5), 0, 0, height, radius, colour)
    box(0, 0, height, length + radius * 3, radius * 2.6, .04, MARBLE)


def stoa(length: float, height: float = .32, tiles: Colour = TERRACOTTA,
         depth: float = .26) -> None:
    """A covered walk against a wall at y = 0."""
    with at(y=.04 - depth):
        colonnade(length - .08, height - .04)
    lean_to(length, depth, height, tiles)


def cloister(length: float, tiles: Colour = TERRACOTTA, height: float = .32) -> None:
    """A covered walk along x that stands by itself."""
    for side in BOTH_SIDES:
        with at(y=side * .1):
            colonnade(length - .06, height - .04)
    gable_roof(length, .22, height, tiles, MARBLE, eave=.035)


def pediment(width: float, depth: float, z: float, paint: Colour, tiles: Colour) -> None:
    """A roof whose painted gable, full of gilded figures, stands at y = -depth / 2."""
    pitch, front, half = .42, -depth / 2, width / 2 + .03
    with at(turn=90):
        gable_roof(depth, width, z, tiles, paint, pitch, .03)
    for side in BOTH_SIDES:
        rod((side * half, front - .035, z + .01), (0, front - .035, z + half * pitch + .01),
            .026, MARBLE)
        ball(side * (half - .02), front - .03, z + .06, .026, GOLD, 1.6)
    for x in spaced(width * .6, .11):
        height = (width / 2 - abs(x)) * pitch * .72
        ball(x, front - .005, z + height / 2, .026, GOLD, height / .052)
    ball(0, front - .03, z + half * pitch + .07, .03, GOLD, 1.8)


def portico(width: float, depth: float, height: float, paint: Colour = RED,
            tiles: Colour = TERRACOTTA, shafts: Colour = MARBLE) -> None:
    """A columned porch against a wall at y = 0. Its roof runs as far again behind."""
    with at(y=.05 - depth):
        colonnade(width - .1, height, width / (2 * round(width / .45) + 1), shafts)
    box(0, 0, height + .04, width - .02, depth * 2, .05, paint)
    box(0, 0, height + .09, width + .05, depth * 2 + .06, .025, MARBLE)
    pediment(width, depth * 2, height + .115, paint, tiles)


def podium(width: float, depth: float, height: float) -> None:
    masonry(width, depth, height - .015, MARBLE.shade(.8), block=.24)
    paving(width + .05, depth + .05, height - .015, MARBLE.shade(.9), .2)


def dome(radius: float, z: float, colour: Colour, ribs: Colour = MARBLE) -> None:
    lathe(0, 0, z, [(radius * 1.1, 0), (radius * 1.1, .035)], MARBLE, 24)
    angles = [pi / 2 * step / 8 for step in range(8)]
    profile = [(radius * cos(angle), .035 + radius * .85 * sin(angle)) for angle in angles]
    lathe(0, 0, z, profile, colour, 24, .14)
    for turn in spread(360, 12):
        with at(z=z, turn=turn + 15):
            tube([(reach, 0, level) for reach, level in profile], .011, ribs)
    top = z + profile[-1][1]
    lathe(0, 0, top, [(radius * .24, 0), (radius * .2, .03), (.015, .06), (.03, .1), (0, .15)],
          GOLD)


def rotunda(radius: float, height: float, core: Colour | None, roof: Colour) -> None:
    """A ring of columns under a dome, open unless it has a core."""
    if core:
        lathe(0, 0, 0, [(radius * .72, 0), (radius * .72, height)], core, 20)
    for x, y in circle(radius, max(6, round(radius * 28)), .2):
        column(x, y, 0, height, .012 + height * .04)
    lathe(0, 0, height, [(radius + .04, 0), (radius + .04, .05)], MARBLE, 24)
    dome(radius * .95, height + .05, roof)


def vault(width: float, depth: float, z: float, colour: Colour, wall: Colour) -> None:
    """A barrel roof whose round end faces -y."""
    curve = [(width / 2 * cos(pi * step / 12), z + width * .42 * sin(pi * step / 12))
             for step in range(13)]
    strips = spaced(depth, .1)
    half = depth / len(strips) / 2
    for y in strips:
        for (x, low), (next_x, high) in zip(curve, curve[1:]):
            face(((x, y - half, low), (x, y + half, low), (next_x, y + half, high),
                  (next_x, y - half, high)), colour.varied(.16))
    for side in BOTH_SIDES:
        end = [(x, side * depth / 2, level) for x, level in curve]
        face(end, wall)
        tube(end, .02, MARBLE)


def balustrade(length: float, z: float = 0) -> None:
    for x in spaced(length, .05):
        rod((x, 0, z), (x, 0, z + .075), .011, MARBLE, facets=4)
    box(0, 0, z + .075, length + .03, .035, .018, MARBLE)
    box(length / 2, 0, z, .045, .045, .11, MARBLE)


def monument(x: float, y: float, material: Colour = MARBLE, size: float = 1, z: float = 0) -> None:
    with at(x, y, z, scale=size):
        box(0, 0, 0, .19, .19, .035, MARBLE.shade(.85))
        box(0, 0, 0, .13, .13, .15, MARBLE)
        box(0, 0, .15, .16, .16, .02, MARBLE)
        with at(z=.17, turn=25):
            statue(material)


def brazier(x: float, y: float, z: float = 0) -> None:
    lathe(x, y, z, [(.05, 0), (.018, .03), (.018, .16), (.07, .21)], BRONZE)
    flame(x, y, z + .21, .04, .14)
