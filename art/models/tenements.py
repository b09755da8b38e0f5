"""The homes of the better-off plebs, which grow upwards: from the large casa to the grand insula.

The blocks of 2 by 2 include the merged homes of the levels that have paved yards.
"""
from kit.classical import PALE_PAVING, stoa
from kit.facades import awning
from kit.gardens import cypress_at, jet, orange_tree, parterre, pool
from kit.mesh import at
from kit.palette import BRICK, LINEN, MARBLE, OCHRE, ORANGE, POPPY
from kit.plants import olive_tree, shrub
from kit.props import amphora, barrel, basket, flower_pot, pergola, washing_line
from kit.stonework import paving
from kit.wings import (STOREY, Style, doors, gabled, galleried, hipped, mirror, noble, shops,
                       shuttered, terraced, wing)
from models.houses import STYLES, YARD
from pipeline.sprite import numbered


def _neighbour(variant: int) -> Style:
    return STYLES[(variant + 1) % len(STYLES)]


def _shopfront(x: float, y: float, width: float, style: Style, turn: float = 0) -> None:
    with at(x, y, turn=turn):
        awning(0, .3, width, style.accent, .15)
        basket(-width / 4, -.1, .015, ORANGE, .04)
        basket(width / 4, -.1, .015, POPPY, .04)


def large_casa(variant: int) -> None:
    style = STYLES[variant]
    paving(.96, .96)
    with mirror(style.mirrored):
        wing(0, .19, .86, .5, style, doors, shuttered, gabled)
        wing(-.2, -.1, .46, .66, style, doors, shuttered, hipped)
        wing(.24, -.22, .38, .32, style, shops, terraced)
        with at(.24, -.22, STOREY):
            pergola(.26, .22, .24)
        flower_pot(.42, -.43, style.bloom)


def small_insula(variant: int) -> None:
    style = STYLES[variant]
    paving(.96, .96)
    with mirror(style.mirrored):
        wing(-.12, .07, .62, .74, style, shops, shuttered, shuttered, gabled)
        wing(.31, .1, .26, .6, _neighbour(variant), shops, shuttered, hipped)
        _shopfront(-.12, -.31, .5, style)
        amphora(.3, -.33)
        barrel(.4, -.38)


def medium_insula(variant: int) -> None:
    style = STYLES[variant]
    paving(.96, .96)
    with mirror(style.mirrored):
        wing(-.02, .04, .8, .74, style, shops, galleried, shuttered, hipped)
        with at(z=3 * STOREY):
            wing(-.02, .04, .3, .3, style, shuttered, hipped)
        _shopfront(-.15, -.33, .4, style)
        flower_pot(.42, -.42, style.bloom)


def large_hovel_merged(variant: int) -> None:
    style = STYLES[variant]
    paving(1.94, 1.94, colour=YARD)
    with mirror(style.mirrored):
        wing(-.45, .6, .9, .56, style, doors, shuttered, gabled)
        wing(.48, .62, .8, .5, _neighbour(variant), doors, hipped)
        wing(-.63, -.3, .52, 1.1, style, doors, gabled)
        wing(.55, -.58, .62, .52, _neighbour(variant), doors, gabled)
        with at(.35, .05):
            washing_line(.7, (LINEN, style.accent, OCHRE, LINEN))
        with at(-.08, -.7, scale=.65):
            olive_tree()
        barrel(-.25, .2)


def small_casa_merged(variant: int) -> None:
    style = STYLES[variant]
    paving(1.96, 1.96)
    with mirror(style.mirrored):
        wing(0, .62, 1.78, .54, style, doors, shuttered, hipped)
        wing(-.62, -.28, .54, 1.2, _neighbour(variant), doors, gabled)
        with at(.28, .35):
            stoa(1.2, tiles=style.tiles)
        with at(.58, -.55):
            pergola(.5, .5)
        cypress_at(-.15, -.78)
        shrub(0, -.2, 0, .09, style.bloom)
        amphora(.86, -.1)


def large_casa_merged(variant: int) -> None:
    style = STYLES[variant]
    paving(1.96, 1.96)
    with mirror(style.mirrored):
        wing(0, .6, 1.78, .58, style, doors, shuttered, gabled)
        wing(-.6, -.1, .6, 1.56, style, doors, shuttered, hipped)
        wing(.62, .04, .52, .56, _neighbour(variant), shops, terraced)
        with at(.62, .04, STOREY):
            pergola(.38, .4, .25)
        parterre(.5, -.65, .76, .46, style.bloom)
        orange_tree(-.1, -.8)
        amphora(-.2, -.2)


def small_insula_merged(variant: int) -> None:
    style = STYLES[variant]
    paving(1.96, 1.96)
    with mirror(style.mirrored):
        wing(-.42, .52, .94, .74, style, shops, shuttered, shuttered, gabled)
        wing(.48, .5, .8, .7, _neighbour(variant), shops, shuttered, hipped)
        wing(-.54, -.32, .7, .86, _neighbour(variant + 1), shops, shuttered, gabled)
        _shopfront(-.54, -.76, .56, style)
        _shopfront(.48, .14, .56, _neighbour(variant))
        with at(.42, -.4):
            washing_line(.8, (LINEN, style.accent, OCHRE, LINEN, POPPY))
        with at(.72, -.72, scale=.6):
            olive_tree()
        barrel(0, -.8)


def medium_insula_merged(variant: int) -> None:
    style = STYLES[variant]
    paving(1.96, 1.96)
    with mirror(style.mirrored):
        wing(0, .5, 1.7, .72, style, shops, galleried, shuttered, hipped)
        wing(-.5, -.33, .7, .84, _neighbour(variant), shops, galleried, shuttered, gabled)
        wing(.55, -.5, .6, .5, style, shops, hipped)
        _shopfront(-.5, -.76, .54, style)
        _shopfront(.55, -.76, .46, _neighbour(variant))
        orange_tree(.05, -.8)


def large_insula(variant: int) -> None:
    style = STYLES[variant]
    brick = style._replace(wall=style.wall.mix(BRICK, .35))
    paving(1.96, 1.96)
    with mirror(style.mirrored):
        wing(-.03, .42, 1.66, .9, brick, shops, galleried, shuttered, shuttered, hipped)
        wing(-.44, -.36, .84, .76, brick, shops, galleried, shuttered, hipped)
        wing(.4, -.38, .8, .72, style, shops, shuttered, terraced)
        with at(.4, -.38, 2 * STOREY):
            washing_line(.6, (LINEN, style.accent, OCHRE, LINEN))
            flower_pot(.28, -.25, style.bloom)
        _shopfront(-.44, -.75, .6, style)
        _shopfront(.4, -.75, .56, _neighbour(variant))
        _shopfront(.81, .42, .6, style, 90)


def grand_insula(variant: int) -> None:
    style = STYLES[variant]
    pale = style._replace(wall=style.wall.mix(MARBLE, .4))
    paving(1.96, 1.96, colour=PALE_PAVING)
    with mirror(style.mirrored):
        wing(0, .55, 1.76, .66, pale, shops, noble, shuttered, shuttered, hipped)
        for x in (-.62, .62):
            wing(x, -.22, .52, 1.04, pale, shops, noble, shuttered, gabled)
            _shopfront(x, -.75, .42, style)
        with at(z=4 * STOREY):
            wing(0, .55, .5, .5, pale, noble, hipped)
        pool(0, -.62, .42, .42)
        jet(0, -.62, .9)


SPRITES = {
    **{f"house/{model.__name__}": numbered(model, len(STYLES)) for model in (
        large_casa, small_insula, medium_insula, large_insula, grand_insula)},
    **{f"house/{model.__name__}": numbered(model, 2) for model in (
        large_hovel_merged, small_casa_merged, large_casa_merged, small_insula_merged,
        medium_insula_merged)},
}
