"""Four homes of one level, merged into a block of 2 by 2 about a shared yard."""
from collections.abc import Callable

from kit.facades import awning, door, plank_walls, plaster_walls, timber_walls, window
from kit.mesh import at
from kit.palette import LINEN, OCHRE, ORANGE, PLANK, RED, STONE
from kit.plants import cypress, olive_tree, shrub
from kit.props import (amphora, barrel, basket, campfire, crate, fence, flower_pot, pergola, sack,
                       trodden_earth, washing_line, woodpile)
from kit.roofs import gable_roof, hip_roof
from kit.shapes import box, facades, spaced
from kit.stonework import masonry, paving
from kit.wings import Style
from models.houses import STYLES, YARD, bell_tent, ridge_tent, vegetable_bed
from pipeline.sprite import numbered

# Builds a wing of the given width, depth and height.
Walls = Callable[[float, float, float, Style], None]


def _camp(variant: int, size: float, wall: float) -> None:
    trodden_earth(.99)
    for index, (x, y, turn) in enumerate(((-.56, -.42, 90), (.42, .56, 0), (-.5, .5, 45))):
        accent = STYLES[(variant + index) % len(STYLES)].accent
        with at(x, y, turn=turn, scale=size):
            if index == 2 - variant:
                bell_tent(.3, accent)
            else:
                ridge_tent(.48, .54, .32 + wall * .7, accent, wall)
    with at(.05, -.05, scale=1.4):
        campfire(0, 0)
    woodpile(.78, .05)
    amphora(-.2, -.8)
    sack(-.08, -.78)
    basket(.32, .02, 0, ORANGE)
    shrub(.82, -.8, bloom=STYLES[variant].bloom)


def small_tent(variant: int) -> None:
    _camp(variant, 1.05, .04)
    with at(.5, -.5):
        ridge_tent(.4, .42, .27, OCHRE)


def large_tent(variant: int) -> None:
    _camp(variant, 1.2, .17)
    with at(.5, -.45):
        box(0, 0, 0, .4, .36, .012, RED)
        for turn in (0, 180):
            with at(turn=turn):
                awning(0, .38, .48, STYLES[variant].accent, .22)
    barrel(.16, -.8)
    crate(.82, -.14)


def _wings(walls: Walls, height: float, variant: int) -> None:
    """A taller house in the far corner, and a low wing along each far side."""
    for index, (x, y, turn, width, depth) in enumerate(
            ((-.55, .55, 0, .64, .64), (.33, .61, 0, 1.06, .5), (-.61, -.33, 90, 1.06, .5))):
        style = STYLES[(variant + index // 2) % len(STYLES)]
        top = height * (1.55 if index == 0 else 1)
        with at(x, y, turn=turn):
            walls(width, depth, top, style)
            if index == 0:
                hip_roof(width, depth, top, style.tiles)
            else:
                gable_roof(width, depth, top, style.tiles, style.wall)
            for length in facades(width, depth):
                for place, along in enumerate(spaced(length, .27)):
                    if index and length > depth and place % 2:
                        door(along, style.accent, height=.2)
                    else:
                        window(along, top - .17, style.accent, .06, .08)


def _boards(width: float, depth: float, height: float, style: Style) -> None:
    plank_walls(width, depth, height, PLANK.mix(style.wall, .2))


def _daub(width: float, depth: float, height: float, style: Style) -> None:
    masonry(width + .02, depth + .02, .08, STONE.shade(.8), course=.04, block=.08)
    timber_walls(width, depth, height - .08, style.wall, .08)


def _plaster(width: float, depth: float, height: float, style: Style) -> None:
    plaster_walls(width, depth, height, style.wall, dado=style.accent.mix(STONE, .2))


def _kitchen_yard(variant: int) -> None:
    trodden_earth(1)
    vegetable_bed(.5, -.68, .6, .3)
    with at(.42, -.9):
        fence(.92)
    with at(.9, -.42, turn=90):
        fence(.92)
    barrel(-.22, .22)
    woodpile(.76, .16)
    flower_pot(-.22, -.82, STYLES[variant].bloom)


def small_shack(variant: int) -> None:
    _kitchen_yard(variant)
    _wings(_boards, .3, variant)
    campfire(.2, -.15)


def large_shack(variant: int) -> None:
    _kitchen_yard(variant)
    _wings(_daub, .37, variant)
    with at(.2, -.35):
        washing_line(.6, (LINEN, STYLES[variant].accent, OCHRE, LINEN))
    with at(.68, -.14, scale=.7):
        olive_tree()


def small_hovel(variant: int) -> None:
    paving(1.94, 1.94, colour=YARD)
    _wings(_plaster, .43, variant)
    with at(.55, -.5):
        pergola(.5, .56, .33)
    with at(-.05, -.78, scale=.65):
        cypress()
    amphora(-.22, .2)
    amphora(-.12, .24)
    for x, y in ((.84, .2), (.1, -.1)):
        shrub(x, y, 0, .08, STYLES[variant].bloom)


SPRITES = {f"house/{model.__name__}_merged": numbered(model, 2) for model in (
    small_tent, large_tent, small_shack, large_shack, small_hovel)}
