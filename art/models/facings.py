"""Turns a figure, which is modelled facing the screen's south-west, to each compass point."""
from collections.abc import Callable
from functools import partial

from kit.mesh import at
from pipeline.sprite import Sprite

FACINGS = range(8)  # North first, then clockwise.
SOUTH_WEST = 5

Figure = Callable[[int], None]


def _posed(figure: Figure, facing: int, step: int, scale: float) -> None:
    with at(turn=(SOUTH_WEST - facing) * 45, scale=scale):
        figure(step)


def facing_all_ways(figure: Figure, steps: int, scale: float) -> Sprite:
    return Sprite([partial(_posed, figure, facing, step, scale)
                   for facing in FACINGS for step in range(steps)], same_thing=True)


def facing_along_roads(figure: Figure, steps: int, scale: float, shadow: bool = True) -> Sprite:
    """Roads run diagonally on the screen, so the other facings borrow the next one clockwise."""
    return Sprite([partial(_posed, figure, facing, step, scale)
                   for facing in FACINGS[1::2] for step in range(steps)], same_thing=True,
                  shadow=shadow,
                  frame_order=[facing // 2 * steps + step
                               for facing in FACINGS for step in range(steps)])
