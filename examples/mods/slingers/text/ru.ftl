mod-name = Пращники
mod-about = Пастухи дают державе дешёвого раннего воина, а улицам — каменный тур.

unit-slinger = Пращник
tech-herding = Пастушество
building-herders_cairn = Пастуший тур
streets-about-herders_cairn = Груда камней для пращи: делает улицу чуть привлекательнее.
