"""The homes of patricians. Villas spread low about gardens; palaces add marble, domes and gold."""
from kit.classical import (PALE_PAVING, balustrade, cloister, dome, monument, podium, portico,
                           rotunda, stoa)
from kit.gardens import cypress_at, hedge, jet, lawn, orange_tree, parterre, pool, stone_pine
from kit.mesh import at
from kit.palette import (BLUE, BRONZE, GOLD, MARBLE, OCHRE, PINK, PLASTER, POPPY, PURPLE, RED,
                         SLATE, TEAL, TERRACOTTA, VERDIGRIS, YELLOW)
from kit.props import pergola
from kit.shapes import BOTH_SIDES, facades
from kit.stonework import paving, steps
from kit.wings import (STOREY, Style, doors, gabled, gilded, hipped, mirror, noble, rustic,
                       shuttered, terraced, wing)
from pipeline.sprite import numbered, variants

VILLAS = (Style(PLASTER.mix(MARBLE, .6), RED, TERRACOTTA, PINK),
          Style(OCHRE.mix(PLASTER, .4), TEAL, TERRACOTTA.mix(RED, .3), YELLOW, True))
PALACES = (Style(MARBLE, RED, TERRACOTTA.mix(RED, .45), POPPY),
           Style(MARBLE.mix(OCHRE, .2), BLUE, SLATE.shade(1.7), PINK, True))
PODIUM = .12


def _grounds(side: float) -> None:
    paving(side - .04, side - .04, colour=PALE_PAVING, slab=.2)


def _porch(x: float, y: float, width: float, height: float, style: Style) -> None:
    with at(x, y):
        portico(width, .32, height, style.accent, style.tiles)


def small_villa(variant: int) -> None:
    style = VILLAS[variant]
    _grounds(2)
    with mirror(style.mirrored):
        wing(.05, .62, 1.6, .54, style, doors, hipped)
        wing(-.6, .4, .6, 1, style, doors, shuttered, hipped)
        _porch(.32, .35, .7, .33, style)
        lawn(-.55, -.55, .7, .7)
        with at(-.55, -.55):
            pergola(.46, .46)
        parterre(.72, -.5, .38, .8, style.bloom)
        pool(.17, -.55, .36, .5)
        cypress_at(.86, .15)


def medium_villa(variant: int) -> None:
    style = VILLAS[variant]
    _grounds(2)
    with mirror(style.mirrored):
        wing(0, .6, 1.78, .58, style, doors, noble, hipped)
        wing(-.66, -.25, .46, 1.24, style, doors, gabled)
        _porch(.22, .31, .76, .56, style)
        with at(-.43, -.4, turn=90):
            stoa(.94, .27, style.tiles, .2)
        lawn(.38, -.53, 1.04, .76)
        pool(.35, -.5, .56, .4)
        jet(.35, -.5, .9)
        with at(.38, -.88):
            hedge(1)
        monument(.82, -.2, size=.7)
        cypress_at(.85, .12, .7)


def large_villa(variant: int) -> None:
    """A house behind a peristyle."""
    style = VILLAS[variant]
    _grounds(3)
    with mirror(style.mirrored):
        wing(0, 1.04, 2.7, .68, style, doors, shuttered, hipped)
        wing(-1.08, -.3, .56, 2.1, style, doors, gabled)
        _porch(.2, .7, .9, .56, style)
        with at(-.8, -.3, turn=90):
            stoa(1.9, .28, style.tiles, .22)
        with at(1.24, -.32, turn=90):
            cloister(2.06, style.tiles)
        lawn(.25, -.5, 1.5, 1.5)
        pool(.2, -.4, .5, 1)
        jet(.2, -.4)
        for x in (-.2, .75):
            with at(x, -1.32):
                hedge(.6)
        for y in (-.9, -.4, .1):
            orange_tree(-.32, y)
        monument(.72, -.05, size=.75)
        cypress_at(-.68, -1.35, .75)


def grand_villa(variant: int) -> None:
    style = VILLAS[variant]
    _grounds(3)
    with mirror(style.mirrored):
        wing(0, 1.02, 2.2, .7, style, rustic, noble, hipped)
        wing(-1.06, .5, .66, 1.8, style, rustic, noble, gabled)
        wing(1.08, 1.02, .62, .76, style, rustic, noble, shuttered, hipped)
        _porch(0, .67, 1, .58, style)
        wing(-1.06, -.72, .6, .62, style, noble, terraced)
        with at(-1.06, -.72, STOREY):
            pergola(.42, .42, .26)
        pool(0, -.55, .56, 1.3)
        jet(0, -.3)
        jet(0, -.85)
        lawn(.95, -.45, .9, 1.8)
        with at(.98, .05, .02):
            rotunda(.24, .36, None, VERDIGRIS)
        parterre(.95, -.95, .8, .7, style.bloom)
        for x in (-.52, -.92, -1.32):
            cypress_at(x, -1.32, .6)
        monument(-.52, -.2, size=.75)


def _forecourt(y: float, width: float, style: Style) -> None:
    """Steps down from a podium's edge at y, between two flower beds."""
    with at(y=y):
        steps(.9, PODIUM, 3)
    for side in BOTH_SIDES:
        parterre(side * (width / 4 + .22), y - .5, width / 2 - .6, .66, style.bloom)


def small_palace(variant: int) -> None:
    style = PALACES[variant]
    _grounds(3)
    with mirror(style.mirrored):
        with at(y=.52):
            podium(2.84, 1.8, PODIUM)
        with at(z=PODIUM):
            wing(0, .85, 2.5, .9, style, noble, noble, gilded)
            for side in BOTH_SIDES:
                wing(side * 1.02, .1, .62, .7, style, noble, terraced)
                orange_tree(side * 1.02, .05, STOREY)
            wing(0, .7, 1, 1.1, style, noble, noble, noble, gilded)
            _porch(0, .15, 1.1, .6, style)
        _forecourt(-.4, 3, style)
        pool(0, -1.05, .56, .56)
        jet(0, -1.05)
        for side in BOTH_SIDES:
            monument(side * .58, -.3, size=.75, z=PODIUM)


def medium_palace(variant: int) -> None:
    style = PALACES[variant]
    _grounds(3)
    with mirror(style.mirrored):
        with at(y=.52):
            podium(2.84, 1.8, PODIUM)
        with at(z=PODIUM):
            wing(0, .85, 2.3, .86, style, noble, noble, hipped)
            for side in BOTH_SIDES:
                wing(side * 1.04, .55, .6, 1.6, style, noble, noble, gilded)
            wing(0, .72, 1.1, 1.1, style, noble, noble, noble, terraced)
            with at(0, .72):
                dome(.44, 3 * STOREY + .04, VERDIGRIS)
            _porch(0, .17, 1.16, .62, style)
        _forecourt(-.4, 3, style)
        monument(0, -1.05, GOLD, 1.2)
        for side in BOTH_SIDES:
            jet(side * .97, -.9, 1.2)
            cypress_at(side * 1.36, -1.36, .6)


def large_palace() -> None:
    style = PALACES[0]
    _grounds(4)
    wing(0, 1.4, 3.3, .86, style, rustic, noble, noble, gilded)
    wing(0, 1.25, 1.3, 1.2, style, rustic, noble, noble, terraced)
    with at(0, 1.25, 3 * STOREY):
        rotunda(.48, .3, style.accent, VERDIGRIS)
    _porch(0, .65, 1.3, .78, style)
    for side in BOTH_SIDES:
        wing(side * 1.5, .62, .72, 2.44, style, rustic, noble, gilded)
        _porch(side * 1.5, -.6, .72, .52, style)
        parterre(side * 1.32, -1.5, 1.1, .7, style.bloom)
        monument(side * .62, -1.7, BRONZE)
        for y in (-1, -.5, 0):
            orange_tree(side * .72, y)
    pool(0, -.75, .8, 1.5)
    for y in (-1.15, -.4):
        jet(0, y, 1.2)
    stone_pine(-1.72, -1.1, .75)


def luxury_palace() -> None:
    style = Style(MARBLE, PURPLE, VERDIGRIS, PINK)
    _grounds(4)
    with at(y=.7):
        podium(3.86, 2.44, PODIUM)
    with at(z=PODIUM):
        wing(0, 1.32, 3.2, .9, style, noble, noble, noble, gilded)
        wing(0, 1, 1.5, 1.5, style, noble, noble, noble, terraced)
        with at(0, 1, 3 * STOREY):
            rotunda(.6, .36, style.accent, GOLD)
        with at(0, .25):
            portico(1.5, .42, .8, style.accent, style.tiles)
        for side in BOTH_SIDES:
            wing(side * 1.48, 1, .7, 1.66, style, noble, noble, gilded)
            wing(side * 1.48, -.08, .72, .72, style, noble, noble, terraced)
            with at(side * 1.48, -.08):
                dome(.28, 2 * STOREY + .04, GOLD)
            monument(side * .72, -.4, GOLD)
    with at(y=-.54):
        steps(1.2, PODIUM, 3)
    pool(0, -1.32, 1.3, .8)
    monument(0, -1.32, GOLD, 1.3)
    for side in BOTH_SIDES:
        jet(side * .42, -1.32)
        parterre(side * 1.38, -1.25, .9, 1, style.bloom)
        cypress_at(side * 1.38, -1.25, .7)
    with at(y=-1.25):
        for length in facades(3.86, 1.36):
            balustrade(length)


SPRITES = {
    **{f"house/{model.__name__}": numbered(model, 2) for model in (
        small_villa, medium_villa, large_villa, grand_villa, small_palace, medium_palace)},
    "house/large_palace": variants(large_palace),
    "house/luxury_palace": variants(luxury_palace),
}
