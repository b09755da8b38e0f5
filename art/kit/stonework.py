"""Masonry, paving, columns and battlements."""
from random import uniform

from kit.palette import MARBLE, PAVING, PINE, STONE, Colour
from kit.shapes import box, facades, lathe, spaced

JOINT = .007


def courses(length: float, height: float, colour: Colour = STONE, above_ground: float = 0,
            course: float = .075, block: float = .15) -> None:
    """The blocks of one facade. Those near the ground are green with damp."""
    rows = max(1, round(height / course))
    for row in range(rows):
        level = row * height / rows
        x = -length / 2
        while x < length / 2:
            size = min(block * uniform(.6, 1.4), length / 2 - x + JOINT)
            damp = max(0, 1 - (above_ground + level) / uniform(.1, .4)) * .4
            box(x + (size - JOINT) / 2, 0, level, size - JOINT, uniform(.01, .03),
                height / rows - JOINT, colour.mix(PINE, damp).varied(.26))
            x += size


def masonry(width: float, depth: float, height: float, colour: Colour = STONE, z: float = 0,
            course: float = .075, block: float = .15) -> None:
    box(0, 0, z, width, depth, height, colour.shade(.5))
    for length in facades(width, depth, z):
        courses(length, height, colour, z, course, block)


def paving(width: float, depth: float, z: float = 0, colour: Colour = PAVING,
           slab: float = .14) -> None:
    box(0, 0, z, width, depth, .008, colour.shade(.5))
    columns, rows = spaced(width, slab), spaced(depth, slab)
    for x in columns:
        for y in rows:
            box(x, y, z, width / len(columns) - JOINT, depth / len(rows) - JOINT,
                uniform(.012, .016), colour.varied(.14))


def steps(width: float, height: float, count: int, colour: Colour = MARBLE,
          tread: float = .06) -> None:
    """Descends from the origin towards -y."""
    for step in range(count):
        box(0, -tread * (step + .5), 0, width, tread, height * (1 - step / count),
            colour.shade(.7 if step % 2 else .95).varied(.06))


def column(x: float, y: float, z: float, height: float, radius: float = .042,
           colour: Colour = MARBLE) -> None:
    shaft = [(radius * 1.3, radius * .6), (radius, radius * 1.3),
             (radius * .82, height - radius * 2), (radius * 1.35, height - radius * .5)]
    lathe(x, y, z, shaft, colour, 14, .06)
    for level in (z, z + height - radius * .6):
        box(x, y, level, radius * 2.8, radius * 2.8, radius * .6, colour)


def merlons(length: float, z: float, colour: Colour = STONE) -> None:
    box(0, .03, z, length, .07, .06, colour)
    for x in spaced(length, .2):
        box(x, .03, z + .06, .115, .07, .085, colour.varied())
        box(x, .03, z + .145, .13, .085, .016, colour.shade(1.25).varied())


def battlement(width: float, depth: float, z: float, colour: Colour = STONE) -> None:
    for length in facades(width, depth, z):
        for x in spaced(length, .12):
            box(x, -.02, -.07, .045, .07, .07, colour.varied())
    masonry(width + .11, depth + .11, .07, colour, z)
    paving(width + .05, depth + .05, z + .07, colour.shade(.75))
    for length in facades(width + .13, depth + .13):
        merlons(length, z + .07, colour)
