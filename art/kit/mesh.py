"""The mesh being built, and where on it the next shape lands.

One unit is one tile, Z is up and the origin is the centre of the footprint. The camera sees the
faces towards -Y (sunlit, on the left) and +X (shaded, on the right).
"""
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from math import radians

import numpy
from mathutils import Matrix, Vector
from numpy.typing import NDArray

from kit.palette import Colour, Finish

Point = Sequence[float]
Model = Callable[[], None]
Floats = NDArray[numpy.float32]
Integers = NDArray[numpy.int32]

_corners: list[Vector] = []
_corner_counts: list[int] = []
_colours: list[Colour] = []
_placements: list[Matrix] = [Matrix()]


@dataclass(frozen=True)
class Mesh:
    """Flat faces that share no corners. All but `corners` have one row a face."""
    corners: Floats
    corner_counts: Integers
    colours: Floats
    finishes: Integers

    def part(self, team: bool) -> "Mesh":
        """The faces in the player's colour, or all the others."""
        kept = (self.finishes == Finish.TEAM) == team
        return Mesh(self.corners[numpy.repeat(kept, self.corner_counts)],
                    self.corner_counts[kept], self.colours[kept], self.finishes[kept])


def build_mesh(model: Model) -> Mesh:
    _corners.clear()
    _corner_counts.clear()
    _colours.clear()
    model()
    corners = numpy.fromiter(chain.from_iterable(_corners), numpy.float32).reshape(-1, 3)
    paint = numpy.fromiter(chain.from_iterable(_colours), numpy.float32).reshape(-1, 5)
    return Mesh(corners, numpy.array(_corner_counts, numpy.int32),
                paint[:, :4], paint[:, 4].astype(numpy.int32))


def face(points: Iterable[Point], colour: Colour) -> None:
    placement = _placements[-1]
    placed = [placement @ Vector(point) for point in points]
    _corners.extend(placed)
    _corner_counts.append(len(placed))
    _colours.append(colour)


@contextmanager
def at(x: float = 0, y: float = 0, z: float = 0, turn: float = 0, pitch: float = 0,
       roll: float = 0, scale: float = 1, stretch: Point = (1, 1, 1)) -> Iterator[None]:
    """Places what is built inside. `turn`, `pitch` and `roll` are degrees about Z, X and Y."""
    placement = _placements[-1] @ Matrix.Translation((x, y, z))
    for angle, axis in ((turn, "Z"), (pitch, "X"), (roll, "Y")):
        placement = placement @ Matrix.Rotation(radians(angle), 4, axis)
    _placements.append(placement @ Matrix.Diagonal((*(scale * part for part in stretch), 1)))
    yield
    _placements.pop()


@contextmanager
def repainted(colour: Colour) -> Iterator[None]:
    """Gives one colour to all that is built inside, which turns a citizen into a statue."""
    start = len(_colours)
    yield
    _colours[start:] = [colour] * (len(_colours) - start)
