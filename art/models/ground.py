"""Ground textures. Each fills a square of 4 by 4 tiles that repeats, and uses no noise stain,
which would not."""
from collections.abc import Iterator
from math import pi, sin
from random import choice, random, uniform

from kit.mesh import at, face
from kit.palette import LAVENDER, LINEN, POPPY, YELLOW, Colour, clean
from kit.plants import tuft
from kit.props import boulder
from kit.shapes import CORNERS, box, circle, disc, lathe, spread
from pipeline.sprite import variants

SIDE = 4
GRASS = clean("6d833b")
STRAW = clean("b9a458")


def _anywhere(count: int) -> Iterator[tuple[float, float]]:
    for _ in range(count):
        yield uniform(-SIDE / 2, SIDE / 2), uniform(-SIDE / 2, SIDE / 2)


def _soil(colour: Colour) -> None:
    face([(x * SIDE / 2, y * SIDE / 2, 0) for x, y in CORNERS], colour)


def _pebbles(count: int, colour: Colour, largest: float = .018) -> None:
    for x, y in _anywhere(count):
        radius = .005 + largest * random() ** 5
        lathe(x, y, 0, [(radius, 0), (radius * .6, radius * .6)], colour.varied(.4), 4)


def _tufts(count: int, colour: Colour, dry: Colour = STRAW, tallest: float = .022) -> None:
    for x, y in _anywhere(count):
        blade = colour.mix(dry, random() ** 4 * .3).varied(.26).shade(1.2)
        tuft(x, y, .008 + tallest * random() ** 8, blade, 5)


def _patches(count: int, colour: Colour, radius: float, mottle: float = .1) -> None:
    for x, y in _anywhere(count):
        level, size = uniform(.0002, .002), radius * uniform(.4, 1)
        face([(x + across * uniform(.7, 1.2), y + along * uniform(.7, 1.2), level)
              for across, along in circle(size, 9)], colour.varied(mottle))


def grass() -> None:
    _soil(GRASS)
    _tufts(9000, GRASS)


def meadow() -> None:
    lush = clean("738a30")
    _soil(lush)
    _tufts(8000, lush, tallest=.04)
    _tufts(1800, clean("a3a63c"), tallest=.05)
    for x, y in _anywhere(260):
        bloom = choice((YELLOW, YELLOW, YELLOW, YELLOW, LINEN, LINEN, POPPY, LAVENDER))
        for _ in range(7):
            disc(x + uniform(-.1, .1), y + uniform(-.1, .1), uniform(.015, .03), .011,
                 bloom.shade(.85), 5)


def dirt() -> None:
    earth = clean("9c845c")
    _soil(earth)
    _patches(500, earth, .1, .06)
    _pebbles(5000, earth)
    _tufts(60, GRASS)


def sand() -> None:
    pale = clean("c6b489")
    _soil(pale)
    _patches(500, pale, .1, .03)
    _pebbles(1200, pale, .008)


def road() -> None:
    cobble, count = clean("988e7a"), 36
    _soil(clean("6f6450"))
    for row, y in enumerate(spread(SIDE, count)):
        for x in spread(SIDE, count):
            stagger = row % 2 * SIDE / count / 2
            with at(x + stagger + uniform(-.008, .008), y + uniform(-.008, .008),
                    turn=uniform(0, 90)):
                radius = uniform(.057, .067)
                lathe(0, 0, 0, [(radius, 0), (radius * .86, uniform(.005, .011))],
                      cobble.mix(clean("a89470"), random() ** 2).varied(.18), choice((5, 6, 7)))


def plaza() -> None:
    pale, inlay = clean("c2b79e"), clean("a5694a")
    _soil(clean("857a66"))
    for x in spread(SIDE, 16):
        for y in spread(SIDE, 16):
            box(x, y, 0, .238, .238, .005, pale.varied(.09))
    for x in spread(SIDE, 8):
        for y in spread(SIDE, 8):
            disc(x, y, .007, .085, inlay.varied(.12), 4)


def plains() -> None:
    gold = clean("a39650")
    _soil(gold)
    _tufts(7500, gold, tallest=.03)
    _tufts(900, clean("858b42"))


def desert() -> None:
    dune, count = clean("cfb072"), 150

    def ripple(column: int, row: int) -> tuple[float, float, float]:
        # Every wave fits the square a whole number of times.
        across, along = 2 * pi * column / count, 2 * pi * row / count
        bend = 1.6 * sin(2 * across + along) + .9 * sin(5 * across - 2 * along)
        strength = 1 + .7 * sin(3 * across + 2 * along) * sin(across - 2 * along)
        height = .004 * strength * sin(13 * along - 5 * across + 2 * bend)
        return (SIDE * (column / count - .5), SIDE * (row / count - .5),
                height + .014 * sin(3 * along - across + bend * .6))

    for column in range(count):
        for row in range(count):
            face((ripple(column, row), ripple(column + 1, row), ripple(column + 1, row + 1),
                  ripple(column, row + 1)), dune.varied(.03))


def tundra() -> None:
    lichen = clean("969c88")
    _soil(lichen)
    _patches(700, clean("8a9074"), .06)
    _patches(900, clean("b2b8b2"), .055)
    _pebbles(1200, clean("8a8a86"))
    _tufts(1800, clean("868660"))


def marsh() -> None:
    sedge = clean("566c42")
    _soil(sedge)
    _patches(260, clean("4a5a3c"), .16)
    _patches(210, clean("4f7c78"), .15)
    _tufts(4200, sedge, tallest=.07)


def flood_plain() -> None:
    silt = clean("7f8a40")
    _soil(silt)
    _patches(900, clean("807848"), .07)
    _tufts(6500, clean("6c9238"), tallest=.035)


def rock() -> None:
    grey = clean("8a8172")
    _soil(grey.shade(.85))
    _patches(700, grey, .16, .16)
    _pebbles(3500, grey, .025)
    for x, y in _anywhere(90):
        boulder(x, y, uniform(.02, .045), grey)
    _tufts(260, GRASS)


GROUNDS = {f"ground/{model.__name__}": variants(model) for model in (
    grass, meadow, dirt, sand, road, plaza, plains, desert, tundra, marsh, flood_plain, rock)}
