"""The script that Blender runs for bake.sh: renders what has changed, then packs the atlases."""
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build" / "art"
ASSETS = ROOT / "client" / "assets"


def main(prefixes: list[str]) -> None:
    # Blender does not put a script's own folder on the import path.
    sys.path.insert(0, str(ROOT / "art"))
    from models.catalogue import GROUNDS, SPRITES
    from pipeline.atlas import Index, write_atlases, write_ground
    from pipeline.sheet import Sheet
    from pipeline.studio import Studio

    catalogue = {**GROUNDS, **SPRITES}
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in catalogue):
            sys.exit(f"No sprite's name starts with '{prefix}'; see art/models/catalogue.py.")

    studio = Studio()
    chosen = {name: sprite for name, sprite in catalogue.items()
              if not prefixes or name.startswith(tuple(prefixes))}
    sheets = {name: Sheet(CACHE / name) for name in chosen}
    for name, sprite in chosen.items():
        started = time.process_time()
        meshes = sprite.build(name)
        digest = studio.digest(meshes, sprite.shadow)
        if digest == sheets[name].digest():
            continue
        if name in GROUNDS:
            studio.shoot_ground(meshes[0], sheets[name], digest)
        else:
            studio.shoot_frames(meshes, sprite.shadow, sheets[name], digest)
        print(f"{name}: {time.process_time() - started:.1f} s of processor time", file=sys.stderr)

    for name in GROUNDS.keys() & chosen.keys():
        write_ground(sheets[name], ASSETS / f"{name}.webp")
    kept = Index.read(ASSETS).only(SPRITES.keys() - chosen.keys())
    write_atlases({name: chosen[name] for name in chosen.keys() - GROUNDS}, sheets, kept, ASSETS)


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:])
