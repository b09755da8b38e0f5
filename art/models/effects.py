"""Smoke, burning oil and shoals: what moves and is no one's."""
from math import pi, sin, tau
from random import uniform

from kit.mesh import at, face
from kit.palette import DARK, FOAM, IRON, LINEN, Colour, clean
from kit.props import flame
from kit.shapes import BOTH_SIDES, ball, circle, disc, scatter, tube
from pipeline.sprite import stages

FRAMES = 6


def _puff(x: float, y: float, z: float, radius: float, colour: Colour, opacity: float) -> None:
    """Discs that face the camera, thicker towards the middle."""
    with at(x, y, z, turn=45, pitch=60):
        for ring in range(5):
            disc(0, 0, ring * .002, radius * (1 - ring * .15), colour.faded(opacity / 4), 14)


def smoke(frame: int) -> None:
    for index in range(5):
        rise = (index + frame / FRAMES) / 5
        drift = rise ** 2 * .22 + sin(rise * 9) * .03
        _puff(drift, drift, rise * .9, .07 + rise * .17, clean("8c8884"), sin(rise * pi) ** .6 * .8)


def oil(frame: int) -> None:
    age = (frame + 1) / (FRAMES + .5)
    reach = 1.1 * age ** .4
    face([(x * uniform(.75, 1), y * uniform(.75, 1), .002) for x, y in circle(reach, 18)],
         DARK.faded(.9 - age * .7))
    for x, y in scatter(.85, 26, .16):
        flame(x * reach, y * reach, 0, .06, sin(age * pi) * uniform(.2, .55), frame + x * 9)


def fish(frame: int) -> None:
    """Rings where they leap, and gulls wheeling over them."""
    for index, (x, y) in enumerate(scatter(.4, 4, .3)):
        age = (frame / FRAMES + index / 4) % 1
        ring = [(x + across, y + along, .01) for across, along in circle(.04 + age * .15, 14)]
        tube([*ring, ring[0]], .009 * (1.1 - age), FOAM)
        with at(x, y, .02 + sin(age * pi) * .13, turn=index * 80, pitch=age * 140 + 20):
            ball(0, 0, 0, .02, IRON.shade(1.4), 3)
    for gull in range(3):
        beat = .035 * sin(frame * tau / 3)
        with at(turn=(gull + frame / FRAMES) * 120), at(.33, 0, .55):
            for side in BOTH_SIDES:
                tube([(0, 0, 0), (side * .05, .01, .02), (side * .11, -.01, beat)], .012, LINEN, .4)


SPRITES = {f"effect/{model.__name__}": stages(model, FRAMES, shadow=False) for model in (
    smoke, oil, fish)}
