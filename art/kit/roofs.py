"""Tiled roofs."""
from math import ceil, hypot
from random import uniform

from mathutils import Vector, noise

from kit.mesh import at, face
from kit.palette import OCHRE, PLASTER, TERRACOTTA, Colour
from kit.shapes import BOTH_SIDES, rod, spaced


def slope(eave: float, ridge: float, run: float, rise: float, colour: Colour) -> None:
    """A tiled plane from its eave at y = -run up to its ridge; both are half-lengths."""
    face(((-eave, -run, 0), (eave, -run, 0), (ridge, 0, rise), (-ridge, 0, rise)),
         colour.shade(.5))
    rows = max(2, round(hypot(run, rise) / .085))
    weather = uniform(0, 50)
    for x in spaced(2 * eave, .058):
        top = 1 if abs(x) <= ridge else (eave - abs(x)) / (eave - ridge)
        for row in range(ceil(top * rows)):
            low, high = row / rows, min(top, (row + 1.1) / rows)
            foot = (x, -run * (1 - low), rise * low + .006)
            lichen = noise.noise(Vector((x * 3.5, foot[1] * 3.5, weather)))
            worn = colour.mix(OCHRE.shade(.6), lichen * colour.red * 2.6)
            rod(foot, (x, -run * (1 - high), rise * high), .022, worn.varied(.36), .73, 5)


def gable_roof(width: float, depth: float, z: float, colour: Colour = TERRACOTTA,
               wall: Colour = PLASTER, pitch: float = .55, eave: float = .05) -> None:
    """The ridge runs along x."""
    half, run = width / 2 + eave, depth / 2 + eave
    rise = run * pitch
    for turn in (0, 180):
        with at(z=z, turn=turn):
            slope(half, half, run, rise, colour)
            face(((width / 2, -run, 0), (width / 2, run, 0), (width / 2, 0, rise)), wall)
            for side in BOTH_SIDES:
                rod((half, side * run, .012), (half, 0, rise + .012), .018, colour.shade(1.2))
    rod((-half, 0, z + rise + .014), (half, 0, z + rise + .014), .023, colour.shade(1.3))


def hip_roof(width: float, depth: float, z: float, colour: Colour = TERRACOTTA,
             pitch: float = .55, eave: float = .05) -> None:
    """The ridge runs along x, so the width is at least the depth."""
    half, run = width / 2 + eave, depth / 2 + eave
    rise, ridge = run * pitch, half - run
    for turn in (0, 180):
        with at(z=z, turn=turn):
            slope(half, ridge, run, rise, colour)
            with at(x=ridge, turn=90):
                slope(run, 0, run, rise, colour)
            for side in BOTH_SIDES:
                rod((half, side * run, .014), (ridge, 0, rise + .014), .02, colour.shade(1.25))
    if ridge:
        rod((-ridge, 0, z + rise + .014), (ridge, 0, z + rise + .014), .023, colour.shade(1.3))


def lean_to(width: float, depth: float, z: float, colour: Colour = TERRACOTTA) -> None:
    """One slope, rising from its eave at y = -depth and height z to a wall at y = 0."""
    with at(z=z):
        slope(width / 2, width / 2, depth, depth * .36, colour)
