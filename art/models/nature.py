"""What grows or lies on a street map by itself."""
from functools import partial
from random import uniform

from kit.mesh import at
from kit.palette import GRASS, LAVENDER, LEAF, OLIVE, PINE, PINK, WHEAT, YELLOW
from kit.plants import broadleaf, cypress, olive_tree, palm, shrub, tuft
from kit.props import boulder
from kit.shapes import scatter
from pipeline.sprite import numbered, variants


def cypress_pair() -> None:
    with at(-.13, .1):
        cypress(1.25)
    with at(.16, -.1, scale=.8):
        cypress(1)


def palms(variant: int) -> None:
    with at(turn=variant * 140):
        palm(.8 + variant * .1)
    if variant:
        with at(.14, -.12, turn=variant * 140 + 170, scale=.75):
            palm(.65, .2)


def shrubs(variant: int) -> None:
    bloom = (None, YELLOW, None, PINK, LAVENDER)[variant]
    for x, y in scatter(.24, 5, .12):
        shrub(x, y, 0, uniform(.07, .13), bloom, LEAF.mix(OLIVE, variant % 3 / 2))


def rocks(variant: int) -> None:
    boulder(uniform(-.08, .08), uniform(-.08, .08), .27 + variant * .025)
    for index, (x, y) in enumerate(scatter(.42, 11, .17)):
        boulder(x, y, uniform(.17, .23) / (1 + index * .3))
    for x, y in scatter(.48, 14):
        tuft(x, y, .07, GRASS.varied(.3), 9, .04)


SPRITES = {
    "nature/tree": variants(
        partial(broadleaf, .45, .33, .45, LEAF, 34),
        partial(broadleaf, .38, .28, .38, LEAF.mix(WHEAT, .1), 26),
        partial(broadleaf, .92, .38, .15, PINE.shade(1.4), 34),
        cypress,
        olive_tree,
        partial(broadleaf, .42, .3, .56, LEAF.mix(PINE, .55), 34),
        cypress_pair,
        partial(broadleaf, .36, .33, .36, LEAF.shade(.9), 30)),
    "nature/palm": numbered(palms, 3),
    "nature/shrub": numbered(shrubs, 5),
    "nature/rock": numbered(rocks, 4),
}
