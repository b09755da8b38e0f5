"""Four-legged animals, to the scale of people and facing -y."""
from typing import NamedTuple

from mathutils import Vector

from kit.mesh import at
from kit.palette import LINEN, Colour, clean
from kit.people import STANDING, Stride
from kit.shapes import BOTH_SIDES, ball, rod, tube

HOOF = clean("2c221a")
IVORY = clean("f0e8d0")
BAY = clean("86502c")
GREY = clean("d2ccc0")
CHESTNUT = clean("a8683a")
SADDLE_HEIGHT = .315


class Build(NamedTuple):
    length: float
    girth: float
    leg: float
    leg_radius: float
    # From the shoulders to the poll, and on from there to the muzzle: (ahead, up).
    neck: tuple[float, float]
    face: tuple[float, float]
    head_radius: float


def quadruped(build: Build, coat: Colour, stride: Stride = STANDING) -> Vector:
    """Returns the top of the head, for ears and horns."""
    half, spine = build.length / 2, build.leg + build.girth * .6
    rod((0, -half, spine), (0, half, spine), build.girth * .95, coat, facets=10)
    for end in BOTH_SIDES:
        ball(0, end * half, spine, build.girth * 1.05, coat)
        for side in BOTH_SIDES:
            x, y = side * build.girth * .55, end * half
            ahead = side * end * stride.swing * build.leg * .42
            lift = build.leg * .25 if stride.lifted == side * end else 0
            knee = (x, y + ahead * .6 - lift, build.leg * .5 + lift * .5)
            hoof = (x, y + ahead, lift + .004)
            rod((x, y, spine), knee, build.leg_radius * 2, coat, .5)
            rod(knee, hoof, build.leg_radius, coat.shade(.7), .9)
            ball(hoof[0], hoof[1], hoof[2] + build.leg_radius, build.leg_radius * 1.15, HOOF)
    shoulders = Vector((0, -half, spine))
    poll = shoulders + Vector((0, -build.neck[0], build.neck[1]))
    rod(shoulders, poll, build.girth * .8, coat, build.head_radius / build.girth * 1.1, 8)
    ball(poll.x, poll.y, poll.z, build.head_radius, coat)
    muzzle = poll + Vector((0, -build.face[0], build.face[1]))
    rod(poll, muzzle, build.head_radius * .95, coat, .62, 8)
    crown = poll + Vector((0, 0, build.head_radius * .7))
    for side in BOTH_SIDES:
        ear = Vector((side * build.head_radius, .008, build.head_radius * 1.1))
        rod(crown, crown + ear, build.head_radius * .4, coat.shade(.8), .3, 4)
    return crown


def horse(coat: Colour = BAY, stride: Stride = STANDING) -> None:
    build = Build(.22, .066, .2, .014, (.1, .16), (.075, -.06), .031)
    crown = quadruped(build, coat, stride)
    tube([crown, (0, -.15, .375), (0, -.09, .31)], .016, HOOF)
    tube([(0, .16, .28), (0, .21, .25), (0, .225, .12)], .02, HOOF, .55)


def cow(coat: Colour) -> None:
    crown = quadruped(Build(.2, .082, .12, .016, (.11, .04), (.065, -.045), .04), coat)
    for side in BOTH_SIDES:
        tube([crown, crown + Vector((side * .06, 0, .012)),
              crown + Vector((side * .07, -.015, .06))], .011, IVORY, .5)
        ball(side * .03, side * .05, .19, .062, LINEN)
    tube([(0, .17, .21), (0, .2, .17), (0, .2, .08)], .008, coat)


def pig(coat: Colour = clean("dba08c")) -> None:
    quadruped(Build(.09, .052, .04, .011, (.05, 0), (.048, -.016), .036), coat)


def lion(stride: Stride = STANDING) -> None:
    tawny, mane = clean("c8984c"), clean("6c4020")
    crown = quadruped(Build(.2, .052, .115, .015, (.08, .06), (.055, -.018), .038), tawny,
                      stride)
    ball(0, crown.y + .04, crown.z - .04, .072, mane, 1.1)
    tube([(0, .14, .16), (0, .21, .11), (0, .27, .15)], .008, tawny)
    ball(0, .27, .15, .017, mane)


def stag() -> None:
    crown = quadruped(Build(.17, .055, .19, .011, (.06, .14), (.07, -.02), .028), CHESTNUT)
    ball(0, .135, .245, .024, LINEN)
    for side in BOTH_SIDES:
        beam = [crown + Vector((side * out, back, up))
                for out, back, up in ((0, 0, 0), (.05, .02, .05), (.07, .04, .1), (.05, .05, .15))]
        tube(beam, .008, IVORY)
        for fork in beam[1:3]:
            rod(fork, fork + Vector((side * .02, -.05, .035)), .007, IVORY)


def elephant() -> None:
    hide = clean("8e8a88")
    crown = quadruped(Build(.16, .13, .15, .036, (.14, .06), (.06, -.06), .085), hide)
    tube([crown + Vector((0, -ahead, -down)) for ahead, down in
          ((.05, .09), (.11, .17), (.12, .25), (.16, .29))], .04, hide, .45)
    for side in BOTH_SIDES:
        with at(side * .1, -.17, .28, turn=side * 35, stretch=(1, .2, 1.2)):
            ball(0, 0, 0, .075, hide.shade(.8))
        tube([(side * .05, -.27, .23), (side * .075, -.35, .18), (side * .08, -.42, .22)],
             .016, IVORY, .5)
