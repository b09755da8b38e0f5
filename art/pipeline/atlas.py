"""Packs the cached renders into the files that the client loads."""
import json
from collections.abc import Mapping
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


def _place(cutting: Cutting, pages: list[Page], first_page: int) -> list[int]:
    for number in range(first_page, len(pages)):
        corner = pages[number].add(cutting.image)
        if corner:
            return [number, *corner, *cutting.image.size, *cutting.anchor]
    pages.append(Page())
    return _place(cutting, pages, len(pages) - 1)


def _pack(cut: dict[str, list[dict[str, Cutting]]], pages: list[Page]) -> dict[str, list[Frame]]:
    """Adds pages for the cuttings, and says where each one went."""
    first_page = len(pages)
    frames: dict[str, list[Frame]] = {name: [{} for _ in cut[name]] for name in cut}
    waiting = [(cutting, layer, frame) for name in cut
               for frame, layers in zip(frames[name], cut[name])
               for layer, cutting in layers.items()]
    for cutting, layer, frame in sorted(waiting, key=lambda entry: -int(entry[0].image.height)):
        frame[layer] = _place(cutting, pages, first_page)
    return frames


def write_atlases(sprites: Mapping[str, Sprite], sheets: Mapping[str, Sheet],
                  folder: Path) -> None:
    pages: list[Page] = []
    page_names: list[str] = []
    frames: dict[str, list[Frame]] = {}
    for page_set, families in PAGE_SETS.items():
        names = [name for name in sorted(sprites) if name.split("/")[0] in families]
        frames |= _pack({name: sheets[name].cut() for name in names}, pages)
        added = len(pages) - len(page_names)
        page_names += [f"{page_set}-{number}.webp" for number in range(added)]

    for old_page in folder.glob("*.webp"):
        old_page.unlink()
    for page_name, page in zip(page_names, pages):
        used = page.image.crop((0, 0, PAGE_SIZE, page.used_height))
        used.save(folder / page_name, quality=QUALITY)

    lines = []
    for name in sorted(sprites):
        order = sprites[name].frame_order or range(len(frames[name]))
        listed = [frames[name][index] for index in order]
        lines.append(f'"{name}":{json.dumps(listed, separators=(",", ":"), sort_keys=True)}')
    body = ",\n".join(lines)  # One sprite a line keeps the file small and its diffs readable.
    (folder / "sprites.json").write_text(
        f'{{"pages":{json.dumps(page_names)},"sprites":{{\n{body}\n}}}}\n')


def write_ground(sheet: Sheet, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(sheet.render_path("body")).convert("RGB").save(path, quality=QUALITY)
