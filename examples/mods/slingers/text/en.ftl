mod-name = Slingers
mod-about = Herdsmen bring a cheap early soldier to the empire, and a cairn to its streets.

unit-slinger = Slinger
tech-herding = Herding
building-herders_cairn = Herders' cairn
streets-about-herders_cairn = A heap of sling stones, which makes its street a little more desirable.
