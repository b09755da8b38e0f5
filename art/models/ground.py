"""Ground textures. Each fills a square of 4 by 4 tiles that repeats, and uses no noise stain,
which would not."""
from collections.abc import Callable, Iterator
from math import hypot, sin, sqrt, tau
from random import choice, randint, random, uniform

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


def _rolling(finest: int) -> Callable[[float, float], float]:
    """Smooth noise, mostly within -1 to 1, of waves that fit the square a whole number of times."""
    waves = [(randint(-finest, finest), randint(2, finest), uniform(0, tau)) for _ in range(36)]
    typical = sqrt(sum(1 / hypot(across, along) for across, along, _ in waves))

    def level(x: float, y: float) -> float:
        return sum(sin((across * x + along * y) * tau / SIDE + phase) / sqrt(hypot(across, along))
                   for across, along, phase in waves) / typical

    return level


def _painted_soil(colour_at: Callable[[float, float], Colour]) -> None:
    count = 170
    half = SIDE / count / 2
    for x in spread(SIDE, count):
        for y in spread(SIDE, count):
            face([(x + across * half, y + along * half, 0) for across, along in CORNERS],
                 colour_at(x, y))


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
    drift = _rolling(20)
    _painted_soil(lambda x, y: GRASS.shade(.93).mix(STRAW, .05 + drift(x, y) * .035).varied(.13))
    _tufts(4200, GRASS, tallest=.03)


def meadow() -> None:
    lush, drift = clean("708436"), _rolling(16)
    _painted_soil(lambda x, y: lush.mix(clean("98963e"), .4 + drift(x, y) * .4).varied(.12))
    _tufts(6000, lush, tallest=.04)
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
    gold, drift = clean("a69752"), _rolling(18)
    _painted_soil(lambda x, y: gold.mix(GRASS, .14 + drift(x, y) * .13).varied(.12))
    _tufts(4500, gold, tallest=.03)


def desert() -> None:
    dune, count = clean("cfb072"), 150

    def ripple(column: int, row: int) -> tuple[float, float, float]:
        # Every wave fits the square a whole number of times.
        across, along = tau * column / count, tau * row / count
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
    lichen, frost, drift = clean("8c917c"), clean("b4bab8"), _rolling(18)
    _painted_soil(lambda x, y: lichen.mix(frost, .3 + drift(x, y) * .4).varied(.09))
    _pebbles(1200, clean("8a8a86"))
    _tufts(1300, clean("868660"))


def marsh() -> None:
    sedge, mud, pool, wetness = clean("5e7242"), clean("4c5638"), clean("4c7672"), _rolling(13)

    def colour_at(x: float, y: float) -> Colour:
        wet = wetness(x, y)
        return sedge.mix(mud, wet + .5).varied(.16).mix(pool, (wet - .45) * 4)

    _painted_soil(colour_at)
    for x, y in _anywhere(5000):
        if wetness(x, y) < .45:
            tuft(x, y, .012 + .06 * random() ** 5, sedge.shade(1.35).varied(.3), 5)


def flood_plain() -> None:
    silt, shoots, drift = clean("8a8450"), clean("66843e"), _rolling(16)
    _painted_soil(lambda x, y: shoots.mix(silt, .4 + drift(x, y) * .45).varied(.12))
    _tufts(4000, shoots, tallest=.035)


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
