"""The cache: one folder a sprite, with one render a layer that holds all its frames."""
import json
from dataclasses import dataclass
from pathlib import Path

import numpy
from PIL import Image
from PIL.ImageFilter import GaussianBlur

from pipeline.camera import Window

SHADOW_TINT = (15, 20, 41)
SHADOW_STRENGTH = .8
SKY_SHADOW = .07
SHADOW_FADE_PIXELS = 4
SHADOW_SCALE = 2  # Shadows are soft, so they are rendered and stored at half size.


@dataclass(frozen=True)
class Cell:
    """One layer of one frame: where it is in the render, and where its anchor is."""
    window: Window
    anchor: tuple[int, int]


@dataclass(frozen=True)
class Cutting:
    image: Image.Image
    anchor: tuple[int, int]


class Sheet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = folder / "sheet.json"

    def render_path(self, layer: str) -> Path:
        return self.folder / f"{layer}.png"

    def digest(self) -> str | None:
        """Names what was rendered here, if anything was."""
        if not self._index.exists():
            return None
        return str(json.loads(self._index.read_text())["digest"])

    def open(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._index.unlink(missing_ok=True)

    def close(self, digest: str, frames: list[dict[str, Cell]]) -> None:
        self._index.write_text(json.dumps({"digest": digest, "frames": frames}, default=vars))

    def cut(self) -> list[dict[str, Cutting]]:
        """Every frame's layers, trimmed to what shows."""
        frames = json.loads(self._index.read_text())["frames"]
        layers = {layer for frame in frames for layer in frame}
        renders = {layer: Image.open(self.render_path(layer)) for layer in layers}
        if "shadow" in renders:
            renders["shadow"] = renders["shadow"].getchannel("A").filter(GaussianBlur(.6))
        return [_cut_frame(renders, {layer: Cell(**cell) for layer, cell in frame.items()})
                for frame in frames]


def _cut_frame(renders: dict[str, Image.Image], cells: dict[str, Cell]) -> dict[str, Cutting]:
    cuttings = {}
    for layer, cell in cells.items():
        scale = SHADOW_SCALE if layer == "shadow" else 1
        image = renders[layer].crop([edge // scale for edge in cell.window])
        if layer == "shadow":
            image = _tinted_shadow(image)
        if layer == "team":
            image.putalpha(image.getchannel("A").point(_firmer_edge))
        shown = image.getchannel("A").getbbox()
        if shown:
            anchor = (cell.anchor[0] // scale - shown[0], cell.anchor[1] // scale - shown[1])
            cuttings[layer] = Cutting(image.crop(shown), anchor)
    return cuttings


def _firmer_edge(alpha: int) -> int:
    """The body shows the same faces in grey, which would rim a soft-edged team layer."""
    return round(255 * (1 - (1 - alpha / 255) ** 3))


def _tinted_shadow(darkness: Image.Image) -> Image.Image:
    """Drops the faint shadow of the sky, which would show as a rectangle."""
    alpha = numpy.clip(numpy.asarray(darkness) / 255 - SKY_SHADOW, 0, 1) * SHADOW_STRENGTH
    rows, columns = (numpy.minimum(numpy.arange(size), numpy.arange(size)[::-1])
                     for size in alpha.shape)
    alpha *= numpy.clip(numpy.minimum.outer(rows, columns) / SHADOW_FADE_PIXELS, 0, 1)
    levels = numpy.round(alpha * 32) / 32  # Fewer levels compress far better.
    shadow = Image.new("RGB", darkness.size, SHADOW_TINT)
    shadow.putalpha(Image.fromarray((levels * 255).astype(numpy.uint8)))
    return shadow
