"""What the catalogue says about one sprite."""
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kit.mesh import Mesh, Model, build_mesh


@dataclass(frozen=True)
class Sprite:
    models: Sequence[Model]
    # Frames of one and the same thing, such as a walk, must draw the same random numbers.
    same_thing: bool = False
    shadow: bool = True
    # The model behind each frame, where frames share them.
    frame_order: Sequence[int] | None = None

    def build(self, name: str) -> list[Mesh]:
        meshes = []
        for index, model in enumerate(self.models):
            random.seed(name if self.same_thing else f"{name}/{index}")
            meshes.append(build_mesh(model))
        return meshes


def variants(*models: Model, shadow: bool = True) -> Sprite:
    return Sprite(models, shadow=shadow)


def numbered(model: Callable[[int], None], count: int, shadow: bool = True) -> Sprite:
    """Different things from one model, which is told each frame's number."""
    return Sprite([partial(model, index) for index in range(count)], shadow=shadow)


def stages(model: Callable[[int], None], count: int, shadow: bool = True) -> Sprite:
    """One thing as it changes."""
    return Sprite([partial(model, index) for index in range(count)], True, shadow)
