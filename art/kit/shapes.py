"""Solids, and ways to arrange them."""
from collections.abc import Iterator, Sequence
from math import cos, pi, sin, sqrt, tau
from random import gauss, uniform

from mathutils import Vector

from kit.mesh import Point, at, face
from kit.palette import Colour

CORNERS: Sequence[tuple[float, float]] = ((-1, -1), (1, -1), (1, 1), (-1, 1))
BOTH_SIDES = (-1, 1)


def loft(rings: Sequence[Sequence[Point]], colour: Colour, mottle: float = 0) -> None:
    """A closed skin over rings that have the same number of points."""
    for lower, upper in zip(rings, rings[1:]):
        for index in range(len(lower)):
            face((lower[index - 1], lower[index], upper[index], upper[index - 1]),
                 colour.varied(mottle) if mottle else colour)
    face(rings[0][::-1], colour)
    face(rings[-1], colour)


def box(x: float, y: float, z: float, width: float, depth: float, height: float,
        colour: Colour) -> None:
    """Centred on x and y, and standing on z."""
    slack = uniform(0, 4e-4)  # Faces that coincide render black.
    outline = [(x + across * (width / 2 + slack), y + along * (depth / 2 + slack))
               for across, along in CORNERS]
    loft([[(*corner, level) for corner in outline] for level in (z, z + height + slack)], colour)


def circle(radius: float, count: int, start: float = 0) -> list[tuple[float, float]]:
    angles = (start + tau * index / count for index in range(count))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def lathe(x: float, y: float, z: float, profile: Sequence[tuple[float, float]], colour: Colour,
          facets: int = 12, mottle: float = 0) -> None:
    """Spins a profile of (radius, height) pairs about the vertical."""
    loft([[(x + across, y + along, z + height) for across, along in circle(radius, facets)]
          for radius, height in profile], colour, mottle)


def disc(x: float, y: float, z: float, radius: float, colour: Colour, facets: int = 12) -> None:
    face([(x + across, y + along, z) for across, along in circle(radius, facets)], colour)


def ball(x: float, y: float, z: float, radius: float, colour: Colour, tall: float = 1) -> None:
    bands = 3 if radius < .02 else 5
    angles = [pi * band / bands for band in range(bands + 1)]
    profile = [(radius * sin(angle), -radius * tall * cos(angle)) for angle in angles]
    lathe(x, y, z, profile, colour, 2 * bands - 1)


def rod(start: Point, end: Point, radius: float, colour: Colour, taper: float = 1,
        facets: int = 6) -> None:
    """`taper` is the radius at the end over the radius at the start."""
    start_point, end_point = Vector(start), Vector(end)
    aim = (end_point - start_point).to_track_quat("Z", "Y")
    ring = [aim @ Vector((*point, 0)) for point in circle(radius, facets)]
    loft([[start_point + spoke for spoke in ring],
          [end_point + spoke * taper for spoke in ring]], colour)


def tube(path: Sequence[Point], radius: float, colour: Colour, taper: float = 1) -> None:
    """A rod that bends through the points of `path`."""
    step = taper ** (1 / (len(path) - 1))
    for index, (start, end) in enumerate(zip(path, path[1:])):
        rod(start, end, radius * step ** index, colour, step)


def spread(length: float, count: int) -> list[float]:
    """The middles of `count` equal parts of a length that is centred on zero."""
    return [length * ((index + .5) / count - .5) for index in range(count)]


def spaced(length: float, gap: float) -> list[float]:
    return spread(length, max(1, round(length / gap)))


def scatter(radius: float, count: int, gap: float = 0) -> list[tuple[float, float]]:
    """Up to `count` random points in a circle, no two of them nearer than `gap`."""
    points: list[tuple[float, float]] = []
    for _ in range(count * 20):
        distance, angle = radius * sqrt(uniform(0, 1)), uniform(0, tau)
        x, y = distance * cos(angle), distance * sin(angle)
        if all((x - other[0]) ** 2 + (y - other[1]) ** 2 >= gap ** 2 for other in points):
            points.append((x, y))
        if len(points) == count:
            break
    return points


def any_direction() -> Vector:
    return Vector((gauss(0, 1), gauss(0, 1), gauss(0, 1))).normalized()


def facades(width: float, depth: float, z: float = 0) -> Iterator[float]:
    """Visits four walls, yielding each one's length: x runs along it and -y points out."""
    for side in range(4):
        length, reach = (depth, width) if side % 2 else (width, depth)
        with at(turn=90 * side), at(y=-reach / 2, z=z):
            yield length
