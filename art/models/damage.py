"""Cracks and holes to lay over towers and gates, which are too large to bake thrice.

Nothing hides what is built here, so it goes only on the faces that the camera sees.
"""
from functools import partial
from random import uniform

from kit.mesh import at, face
from kit.palette import DARK, PLANK, STONE, Colour
from kit.shapes import BOTH_SIDES, box, circle, spaced, tube
from kit.wings import mirror
from models.ruins import fallen_block
from pipeline.sprite import numbered


def _crack(x: float, height: float) -> None:
    path = []
    for step in range(8):
        x += uniform(-.06, .06)
        path.append((x, -.02, height * (1 - step / 9)))
    tube(path, .022, DARK.shade(1.5), .25)
    fork = path[3]
    tube([fork, (fork[0] + .09, -.02, fork[2] - .07), (fork[0] + .12, -.02, fork[2] - .22)], .012,
         DARK.shade(1.5), .4)


def _hole(x: float, z: float, radius: float, material: Colour) -> None:
    rim = [(x + across * uniform(.7, 1.15), -.05, z + up * uniform(.8, 1.3))
           for across, up in circle(radius, 11)]
    face(rim, DARK.shade(1.5))
    for point in rim:
        with at(*point, roll=uniform(-25, 25)):
            box(0, 0, -.025, .09, .04, .05, material.varied(.3))


def _batter(length: float, height: float, crumbling: int, material: Colour) -> None:
    for x in spaced(length, .55):
        _crack(x, height * uniform(.8, 1))
        if crumbling:
            _hole(x + uniform(-.06, .06), height * uniform(.35, .75), uniform(.1, .18), material)
        for _ in range(2 + 9 * crumbling):
            out = uniform(.06, .22)
            fallen_block(x + uniform(-.22, .22), -out, (.22 - out) * crumbling, material)


def tower(cells: int, crumbling: int) -> None:
    side = cells - .3
    for turn in (0, 90):
        with at(turn=turn), at(y=-side / 2):
            _batter(side, 1.25, crumbling, STONE)


def gate(depth: float, height: float, material: Colour, frame: int) -> None:
    along_x, crumbling = divmod(frame, 2)
    with mirror(bool(along_x)):
        for side in BOTH_SIDES:
            with at(side * .69, -depth / 2):
                _batter(.5, height, crumbling, material)
        with at(.97, turn=90):
            _batter(depth, height, crumbling, material)


SPRITES = {
    **{f"damage/{name}": numbered(partial(tower, cells), 2, shadow=False) for name, cells in (
        ("tower", 2), ("large_tower", 3), ("great_tower", 4), ("bastion", 5))},
    "damage/gate": numbered(partial(gate, 1.6, 1.2, STONE), 4, shadow=False),
    "damage/wooden_gate": numbered(partial(gate, 1.36, .85, PLANK), 4, shadow=False),
}
