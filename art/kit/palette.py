"""Colours. They are duller than they will look, because the sun brightens and saturates."""
from enum import IntEnum
from random import uniform
from typing import NamedTuple


class Finish(IntEnum):
    WEATHERED = 0
    CLEAN = 1
    METAL = 2
    TEAM = 3
    GLOWING = 4
    FADING = 5


class Colour(NamedTuple):
    """Linear light, and how the surface takes it. Only a fading finish heeds `opacity`."""
    red: float
    green: float
    blue: float
    opacity: float = 1
    finish: Finish = Finish.WEATHERED

    def shade(self, factor: float) -> "Colour":
        red, green, blue, opacity, finish = self
        return Colour(red * factor, green * factor, blue * factor, opacity, finish)

    def varied(self, amount: float = .15) -> "Colour":
        """Each tile, stone and leaf gets its own shade: this is the texture."""
        return self.shade(uniform(1 - amount, 1 + amount))

    def mix(self, other: "Colour", share: float) -> "Colour":
        share = min(1, max(0, share))
        red, green, blue, opacity, finish = self
        return Colour(red + (other.red - red) * share, green + (other.green - green) * share,
                      blue + (other.blue - blue) * share, opacity, finish)

    def faded(self, opacity: float) -> "Colour":
        if opacity >= 1:
            return self
        return self._replace(opacity=max(0, opacity), finish=Finish.FADING)


def srgb(code: str, finish: Finish = Finish.WEATHERED) -> Colour:
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(code))
    return Colour(red, green, blue, 1, finish)


def clean(code: str) -> Colour:
    return srgb(code, Finish.CLEAN)


PLASTER = srgb("e6d6b2")
OCHRE = srgb("d8ae6a")
ROSE = srgb("cf9678")
RED = srgb("963a2a")
TEAL = srgb("3c6e6a")
BLUE = srgb("35609c")
PURPLE = srgb("6a3070")
MARBLE = srgb("e0d9c6")
TERRACOTTA = srgb("ae603a")
SLATE = srgb("505c6c")
VERDIGRIS = srgb("5a9484")
THATCH = srgb("a88c52")
BRICK = srgb("a87452")
STONE = srgb("c2b496")
PAVING = srgb("b8ab8e")
WOOD = srgb("6e4a2c")
PLANK = srgb("9a7448")
DARK = srgb("1e1712")
CANVAS = srgb("dccfae")
LINEN = clean("e2dccb")
LEATHER = clean("7a4e2c")

LEAF = srgb("5f8032")
PINE = srgb("3f5c2e")
OLIVE = srgb("788a55")
GRASS = srgb("72863c")
WHEAT = srgb("d8b65c")
EARTH = srgb("8f7853")
LOAM = srgb("6b5136")
SAND = srgb("d0bd90")
ROCK = srgb("857868")
SNOW = clean("e4e8f0")
WATER = clean("3a8f9c")
FOAM = clean("cfe8ea")

POPPY = clean("c8402c")
PINK = clean("e0709a")
ORANGE = clean("e88a20")
YELLOW = clean("ecd050")
LAVENDER = clean("8f78c0")
SKIN = clean("d09a72")

GOLD = srgb("e0b040", Finish.METAL)
BRONZE = srgb("b9803c", Finish.METAL)
IRON = srgb("b4bac2", Finish.METAL)

# Goes to a layer of its own, which the client multiplies by the player's colour.
TEAM = Colour(.8, .8, .8, 1, Finish.TEAM)
