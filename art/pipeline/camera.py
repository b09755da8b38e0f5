"""Where a point of a model lands on the screen, and where its shadow does."""
from collections.abc import Iterable
from math import radians, sqrt
from typing import NamedTuple

import numpy
from mathutils import Matrix, Vector

from kit.mesh import Floats

PIXELS_PER_UNIT = 128 / sqrt(2)  # A tile is 128 by 64 pixels.
ORIENTATION = Matrix.Rotation(radians(45), 3, "Z") @ Matrix.Rotation(radians(60), 3, "X")
TO_SUN = Vector((-.22, -.85, .85)).normalized()


class Window(NamedTuple):
    """A rectangle of whole pixels about the origin, with y downwards."""
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def moved(self, x: int, y: int) -> "Window":
        return Window(self.left + x, self.top + y, self.right + x, self.bottom + y)


def union(windows: Iterable[Window]) -> Window:
    lefts, tops, rights, bottoms = zip(*windows)
    return Window(min(lefts), min(tops), max(rights), max(bottoms))


def window_around(points: Floats, margin: int) -> Window:
    """Its edges are even, so that it can also be rendered at half size."""
    pixels = points @ numpy.array(ORIENTATION)[:, :2] * (PIXELS_PER_UNIT, -PIXELS_PER_UNIT)
    low = numpy.floor((pixels.min(axis=0) - margin) / 2) * 2
    high = numpy.ceil((pixels.max(axis=0) + margin) / 2) * 2
    return Window(int(low[0]), int(low[1]), int(high[0]), int(high[1]))


def shaded_ground(points: Floats) -> Floats:
    """The ground under the points, and the ground that they hide from the sun."""
    cast = points - points[:, 2:] * numpy.array(TO_SUN / TO_SUN.z)
    return numpy.vstack([cast, points * numpy.array((1, 1, 0))])


def ground_at(x: int, y: int) -> Vector:
    return Vector((x / 128 + y / 64, x / 128 - y / 64, 0))
