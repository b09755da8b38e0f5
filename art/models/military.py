"""Forts, and where their soldiers are raised and drilled."""
from functools import partial

from kit.animals import BAY, GREY, horse
from kit.arms import spear
from kit.classical import brazier, monument, portico, stoa
from kit.facades import banner
from kit.gear import haystack, practice_post, shed, weapon_rack
from kit.mesh import Model, at
from kit.palette import (BRONZE, EARTH, GOLD, LINEN, MARBLE, PLANK, PLASTER, POPPY, RED, SAND,
                         SLATE, STONE, TEAM, THATCH, WOOD, Colour)
from kit.people import Outfit, person
from kit.props import barrel, flag, trodden_earth
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, facades, lathe, rod, spaced, spread
from kit.stonework import masonry, merlons, paving
from kit.wings import Style, doors, gabled, gilded, hipped, noble, rustic, shuttered, wing
from models.defences import stake
from models.houses import ridge_tent
from pipeline.sprite import variants

MARTIAL = Style(PLASTER.mix(STONE, .5), RED)


def _standard(x: float, y: float) -> None:
    rod((x, y, 0), (x, y, .8), .011, WOOD)
    with at(x, y + .02):
        banner(0, .68, .18, .22)
    ball(x, y, .84, .035, GOLD)
    for side in BOTH_SIDES:
        rod((x, y, .84), (x + side * .09, y, .92), .022, GOLD, .4)


def _target(x: float, y: float) -> None:
    with at(x, y, turn=30):
        for side in BOTH_SIDES:
            rod((side * .08, .03, 0), (0, .03, .3), .01, WOOD)
        with at(z=.22, pitch=90):
            for ring, colour in enumerate((THATCH.shade(1.5), POPPY, LINEN, POPPY)):
                radius = .12 - ring * .03
                lathe(0, 0, 0, [(radius, 0), (radius, .02 + ring * .003)], colour)


def _legion_lines() -> None:
    for y in (-.55, .05):
        with at(-.72, y, turn=90):
            ridge_tent(.48, .56, .38, RED, .12)
    for x in (.05, .55):
        weapon_rack(x, .15)


def _javelin_butts() -> None:
    for y in (-.6, -.2, .2):
        _target(-.8, y)
    for x in spread(.5, 7):
        spear((x + .4, .2, .19), -10)


def _horse_lines() -> None:
    with at(-.8, -.25, turn=90):
        shed(1.2, .46, THATCH)
    for x, y, coat in ((-.25, -.25, GREY), (.3, .1, BAY)):
        with at(x, y, turn=75):
            horse(coat)
    haystack(.85, .2)


def fort(lines: Model, tiles: Colour) -> None:
    trodden_earth(1.5)
    box(0, 0, 0, 2.6, 2.6, .01, EARTH.shade(1.4))
    for length in facades(2.6, 2.6):
        for x in spaced(length, .085):
            if abs(x) > .26:
                with at(x):
                    stake(0, .3, .044)
        for side in BOTH_SIDES:
            box(side * .27, 0, 0, .07, .09, .52, WOOD)
        box(0, 0, .48, .68, .1, .06, PLANK)
    for x, y in CORNERS:
        with at(x * 1.24, y * 1.24):
            masonry(.4, .4, .5)
            with at(z=.5):
                shed(.34, .34, tiles, .2)
    wing(.1, .8, 1.5, .6, MARTIAL._replace(tiles=tiles), rustic, shuttered, hipped)
    flag(.1, .8, .82, .45, 1.4)
    _standard(.15, -.4)
    lines()


def fort_ground() -> None:
    trodden_earth(1.98, SAND.mix(EARTH, .55))
    for length in facades(3.6, 3.6):
        for x in spaced(length, .3):
            ball(x, 0, .02, .03, MARBLE.varied(), .7)
        flag(length / 2, 0, 0, .34, .7)


def _drill_yard() -> None:
    paving(2.96, 2.96, colour=STONE.shade(.8), slab=.2)
    box(.25, -.4, 0, 2.2, 1.9, .02, SAND.shade(.85))
    for turn in (0, 90):
        for side in BOTH_SIDES:
            with at(turn=turn), at(side * .86, -1.4):
                masonry(1.1, .09, .16)
                with at(y=-.03):
                    merlons(1.1, .12)


def _rank(y: float, men: int, outfit: Outfit) -> None:
    for x in spread(men * .26, men):
        with at(x + .35, y, .02, scale=.9):
            person(outfit, right_hand=(-.078, -.04, .22))
            spear((-.078, -.04, .22), 3)


def barracks() -> None:
    _drill_yard()
    wing(0, 1.06, 2.7, .62, MARTIAL, rustic, shuttered, gabled)
    wing(-1.1, -.28, .52, 2.06, MARTIAL, doors, gabled)
    for x in (-.3, .35, 1):
        with at(x, .74):
            banner(0, .62, .16, .4)
    for y in (-.9, -.5, -.1):
        practice_post(-.45, y)
    _rank(-.3, 4, Outfit(TEAM))
    weapon_rack(.9, .4)
    barrel(1.25, .5)
    _standard(.1, .35)


def military_academy() -> None:
    style = Style(MARBLE, RED, SLATE.shade(1.3))
    _drill_yard()
    wing(0, 1.02, 2.7, .72, style, rustic, noble, gilded)
    wing(-1.1, -.28, .52, 2.06, style, rustic, noble, hipped)
    with at(.3, .66):
        portico(1.1, .36, .62, RED, style.tiles)
    with at(-.84, -.4, turn=90):
        stoa(1.6, .28, style.tiles, .22)
    for y in (-.75, -.4):
        _rank(y, 4, Outfit(TEAM, helmet=BRONZE, crest=TEAM, armour=BRONZE))
    monument(1.15, -.1, GOLD, 1.1)
    for x in (-.35, .95):
        _standard(x, .2)
    for side in BOTH_SIDES:
        brazier(side * .24, -1.4)


SPRITES = {
    "building/legionary_fort": variants(partial(fort, _legion_lines, MARTIAL.tiles)),
    "building/javelin_fort": variants(partial(fort, _javelin_butts, SLATE.shade(1.5))),
    "building/cavalry_fort": variants(partial(fort, _horse_lines, THATCH)),
    **{f"building/{model.__name__}": variants(model) for model in (
        fort_ground, barracks, military_academy)},
}
