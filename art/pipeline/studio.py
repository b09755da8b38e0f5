"""The Blender scene: one sun, one camera and a floor."""
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, radians, sqrt

import bpy
import numpy
from mathutils import Vector

from kit.mesh import Mesh, build_mesh, face
from kit.palette import Finish, clean
from kit.shapes import CORNERS
from pipeline.camera import (ORIENTATION, PIXELS_PER_UNIT, TO_SUN, Window, ground_at,
                             shaded_ground, union, window_around)
from pipeline.materials import make_material
from pipeline.sheet import SHADOW_SCALE, Cell, Sheet

GROUND_PERIOD = 4
GROUND_WINDOW = Window(-256, -128, 256, 128)


@dataclass(frozen=True)
class Lighting:
    """Part of every digest: a change here renders everything again."""
    sun_strength: float = 4.1
    sun_colour: tuple[float, ...] = (1, .93, .8)
    sun_degrees: float = 3
    sky_colour: tuple[float, ...] = (.33, .39, .54, 1)
    bounces: int = 3
    filter_pixels: float = 1.1
    body_samples: int = 14
    other_samples: int = 8


class Studio:
    def __init__(self) -> None:
        self._lighting = Lighting()
        self._scene = bpy.context.scene
        bpy.data.batch_remove(list(bpy.data.objects))
        self._materials = [make_material(finish) for finish in Finish]
        self._camera = self._scene.camera = self._add(bpy.data.cameras.new("camera"))
        self._camera.data.type = "ORTHO"
        self._camera.rotation_euler = ORIENTATION.to_euler()
        self._floor = self._add_mesh(build_mesh(
            lambda: face([(x * 99, y * 99, 0) for x, y in CORNERS], clean("766c58"))))
        self._set_up_light()
        self._set_up_film()

    def digest(self, meshes: Sequence[Mesh], shadow: bool) -> str:
        digest = hashlib.sha256(repr((self._lighting, TO_SUN, shadow)).encode())
        for mesh in meshes:
            for array in vars(mesh).values():
                digest.update(array.tobytes())
        return digest.hexdigest()

    def shoot_ground(self, mesh: Mesh, sheet: Sheet, digest: str) -> None:
        """Renders a square of ground among copies of itself, so that its edges meet."""
        sheet.open()
        middle = self._add_mesh(mesh)
        for x, y in (*CORNERS, (1, 0), (0, 1), (-1, 0), (0, -1)):
            self._add(middle.data).location = (x * GROUND_PERIOD, y * GROUND_PERIOD, 0)
        self._floor.hide_render = True
        self._render(GROUND_WINDOW, sheet, "body", self._lighting.other_samples)
        self._floor.hide_render = False
        bpy.data.batch_remove([middle.data])
        sheet.close(digest, [])

    def shoot_frames(self, meshes: Sequence[Mesh], shadow: bool, sheet: Sheet,
                     digest: str) -> None:
        """Stands all the frames on a grid, since starting a render costs more than a small one."""
        sheet.open()
        windows = [_layer_windows(mesh, shadow) for mesh in meshes]
        places = _grid(union(window for frame in windows for window in frame.values()),
                       len(meshes))
        bodies, team_parts = [], []
        for mesh, place in zip(meshes, places):
            bodies.append(self._add_mesh(mesh.part(team=False), place))
            team_parts.append(self._add_mesh(mesh.part(team=True), place))

        frames: list[dict[str, Cell]] = [{} for _ in meshes]
        for layer in ("body", "team", "shadow"):
            placed = {index: frame[layer].moved(*places[index])
                      for index, frame in enumerate(windows) if layer in frame}
            if not placed:
                continue
            self._floor.visible_camera = self._floor.is_shadow_catcher = layer == "shadow"
            for body, team_part in zip(bodies, team_parts):
                body.is_holdout = layer == "team"
                body.visible_camera = team_part.visible_camera = layer != "shadow"
            whole = union(placed.values())
            lighting = self._lighting
            self._render(whole, sheet, layer,
                         lighting.body_samples if layer == "body" else lighting.other_samples)
            for index, window in placed.items():
                anchor = (places[index][0] - window.left, places[index][1] - window.top)
                frames[index][layer] = Cell(window.moved(-whole.left, -whole.top), anchor)
        bpy.data.batch_remove([part.data for part in bodies + team_parts])
        sheet.close(digest, frames)

    def _render(self, window: Window, sheet: Sheet, layer: str, samples: int) -> None:
        centre = Vector((window.left + window.right, -window.top - window.bottom, 0)) / 2
        self._camera.location = ORIENTATION @ (centre / PIXELS_PER_UNIT + Vector((0, 0, 40)))
        self._camera.data.ortho_scale = max(window.width, window.height) / PIXELS_PER_UNIT
        render = self._scene.render
        render.resolution_x, render.resolution_y = window.width, window.height
        render.resolution_percentage = 100 // SHADOW_SCALE if layer == "shadow" else 100
        render.filepath = str(sheet.render_path(layer))
        self._scene.cycles.samples = samples
        bpy.ops.render.render(write_still=True)

    def _add(self, data: bpy.types.ID) -> bpy.types.Object:
        thing = bpy.data.objects.new(data.name, data)
        self._scene.collection.objects.link(thing)
        return thing

    def _add_mesh(self, mesh: Mesh, place: tuple[int, int] = (0, 0)) -> bpy.types.Object:
        counts = mesh.corner_counts
        data = bpy.data.meshes.new("model")
        data.vertices.add(len(mesh.corners))
        data.vertices.foreach_set("co", mesh.corners.ravel())
        data.loops.add(len(mesh.corners))
        data.loops.foreach_set("vertex_index", numpy.arange(len(mesh.corners), dtype=numpy.int32))
        data.polygons.add(len(counts))
        data.polygons.foreach_set("loop_start", numpy.cumsum(counts, dtype=numpy.int32) - counts)
        data.polygons.foreach_set("loop_total", counts)
        data.polygons.foreach_set("material_index", mesh.finishes)
        if len(counts):
            data.color_attributes.new("paint", "FLOAT_COLOR", "POINT").data.foreach_set(
                "color", numpy.repeat(numpy.clip(mesh.colours, 0, 1), counts, axis=0).ravel())
        for material in self._materials:
            data.materials.append(material)
        data.update()
        thing = self._add(data)
        thing.location = ground_at(*place)
        return thing

    def _set_up_light(self) -> None:
        sun = self._add(bpy.data.lights.new("sun", "SUN"))
        sun.data.energy = self._lighting.sun_strength
        sun.data.color = self._lighting.sun_colour
        sun.data.angle = radians(self._lighting.sun_degrees)
        sun.rotation_euler = TO_SUN.to_track_quat("Z", "Y").to_euler()
        sky = self._scene.world.node_tree.nodes["Background"]
        sky.inputs["Color"].default_value = self._lighting.sky_colour

    def _set_up_film(self) -> None:
        self._scene.render.engine = "CYCLES"
        self._scene.render.film_transparent = True
        self._scene.render.dither_intensity = 0
        self._scene.view_settings.view_transform = "Standard"
        self._scene.cycles.use_denoising = False  # Debian's build has no denoiser.
        self._scene.cycles.max_bounces = self._lighting.bounces
        self._scene.cycles.transparent_max_bounces = 64  # Smoke is many faint discs.
        self._scene.cycles.filter_width = self._lighting.filter_pixels


def _layer_windows(mesh: Mesh, shadow: bool) -> dict[str, Window]:
    windows = {"body": window_around(mesh.corners, 2)}
    team_corners = mesh.part(team=True).corners
    if len(team_corners):
        windows["team"] = window_around(team_corners, 2)
    if shadow:
        windows["shadow"] = window_around(shaded_ground(mesh.corners), 10)
    return windows


def _grid(cell: Window, count: int) -> list[tuple[int, int]]:
    """Prefers a number of columns that leaves no cell empty."""
    columns = next(size for size in range(ceil(sqrt(count)), count + 1) if count % size == 0)
    return [(index % columns * cell.width, index // columns * cell.height)
            for index in range(count)]
