"""Packs the cached renders into the files that the client loads."""
import json
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from PIL import Image

from pipeline.sheet import Cutting, Sheet
from pipeline.sprite import Sprite

PAGE_SIZE = 2048
GUTTER = 4  # Also the alignment, so that half and quarter scale do not bleed.
QUALITY = 88

# Sprites that are drawn together share pages, and a change to one set leaves the others' files.
PAGE_SETS = {
    "houses": ("nature", "house"),
    "buildings": ("building", "goods", "damage"),
    "world": ("world", "unit", "resource"),
    "figures": ("walker", "load", "troop", "falling", "fallen", "effect"),
}

Frame = dict[str, list[int]]


def _padded(size: int) -> int:
    return -(-size // GUTTER) * GUTTER + GUTTER


class Page:
    """Fills with shelves, each as tall as its first image: add the tallest images first."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (PAGE_SIZE, PAGE_SIZE))
        self.used_height = 0
        self._shelf_ends: dict[int, int] = {}

    def add(self, image: Image.Image) -> tuple[int, int] | None:
        shelves = self._shelf_ends
        top = next((top for top, end in shelves.items() if end + image.width <= PAGE_SIZE), None)
        if top is None:
            if self.used_height + _padded(image.height) > PAGE_SIZE:
                return None
            top = self.used_height
            shelves[top] = 0
            self.used_height += _padded(image.height)
        left = shelves[top]
        shelves[top] += _padded(image.width)
        self.image.paste(image, (left, top))
        return left, top


def _place(cutting: Cutting, pages: list[Page], first_number: int) -> list[int]:
    for number, page in enumerate(pages, first_number):
        corner = page.add(cutting.image)
        if corner:
            return [number, *corner, *cutting.image.size, *cutting.anchor]
    pages.append(Page())
    return _place(cutting, pages, first_number)


def _pack(cut: dict[str, list[dict[str, Cutting]]],
          first_number: int) -> tuple[list[Page], dict[str, list[Frame]]]:
    """Fills pages with the cuttings, and says where each one went."""
    pages: list[Page] = []
    frames: dict[str, list[Frame]] = {name: [{} for _ in cut[name]] for name in cut}
    waiting = [(cutting, layer, frame) for name in cut
               for frame, layers in zip(frames[name], cut[name])
               for layer, cutting in layers.items()]
    for cutting, layer, frame in sorted(waiting, key=lambda entry: -int(entry[0].image.height)):
        frame[layer] = _place(cutting, pages, first_number)
    return pages, frames


@dataclass
class Index:
    """What sprites.json holds. A layer's first number is its place in `pages`."""
    pages: list[str] = field(default_factory=list)
    sprites: dict[str, list[Frame]] = field(default_factory=dict)

    @staticmethod
    def read(folder: Path) -> "Index":
        return Index(**json.loads((folder / "sprites.json").read_text()))

    def only(self, names: Container[str]) -> "Index":
        """Leaves out the other sprites, and the pages that only they were on."""
        kept = {name: frames for name, frames in self.sprites.items() if name in names}
        used = sorted({layer[0] for frames in kept.values() for frame in frames
                       for layer in frame.values()})
        renumbered = {
            name: [{layer: [used.index(page), *rest] for layer, (page, *rest) in frame.items()}
                   for frame in frames]
            for name, frames in kept.items()}
        return Index([self.pages[page] for page in used], renumbered)

    def write(self, folder: Path) -> None:
        # One sprite a line keeps the file small and its diffs readable.
        body = ",\n".join(f'"{name}":{json.dumps(frames, separators=(",", ":"), sort_keys=True)}'
                          for name, frames in sorted(self.sprites.items()))
        (folder / "sprites.json").write_text(
            f'{{"pages":{json.dumps(self.pages)},"sprites":{{\n{body}\n}}}}\n')


def write_atlases(sprites: Mapping[str, Sprite], sheets: Mapping[str, Sheet], kept: Index,
                  folder: Path) -> None:
    """Packs the sprites onto new pages. Those of `kept` stay as they are, byte for byte."""
    index = Index(list(kept.pages), dict(kept.sprites))
    for old_page in folder.glob("*.webp"):
        if old_page.name not in kept.pages:
            old_page.unlink()

    for page_set, families in PAGE_SETS.items():
        names = [name for name in sorted(sprites) if name.split("/")[0] in families]
        pages, frames = _pack({name: sheets[name].cut() for name in names}, len(index.pages))
        for name in names:
            order = sprites[name].frame_order or range(len(frames[name]))
            index.sprites[name] = [frames[name][frame] for frame in order]
        for page in pages:
            files = (f"{page_set}-{number}.webp" for number in count())
            index.pages.append(next(file for file in files if file not in index.pages))
            used = page.image.crop((0, 0, PAGE_SIZE, page.used_height))
            used.save(folder / index.pages[-1], quality=QUALITY)
    index.write(folder)


def write_ground(sheet: Sheet, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(sheet.render_path("body")).convert("RGB").save(path, quality=QUALITY)
