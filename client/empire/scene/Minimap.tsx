import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Camera, reachOf, type View } from "../../map/camera";
import { imageOf, type Rgba } from "../../map/canvas";
import { CELL_HEIGHT, CELL_WIDTH, fromPlane, mix, type Point } from "../../map/geometry";
import { CREAM, DARK, rgbOf } from "./inks";
import { TERRAIN_COLOURS } from "./layers";
import { isWater } from "./paint/cells";
import { playerColour, terrainsOf, type World } from "./world";

interface MinimapProps extends World {
  readonly camera: Camera;
  readonly label?: string;
}

/** The canvas's width in pixels. It is stretched to its parent's. */
const WIDTH = 480;

/** The whole known world, coloured by owner. Pressing or dragging on it moves the camera. */
export function Minimap({ rules, snapshot, camera, label }: MinimapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const extent = extentOf(snapshot.shape);
  const chart = useMemo(() => chartOf({ rules, snapshot }), [rules, snapshot]);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    return camera.view.subscribe((view) => {
      if (context) {
        context.drawImage(chart, 0, 0, context.canvas.width, context.canvas.height);
        drawCities(context, snapshot);
        drawFrame(context, snapshot.shape, view);
      }
    });
  }, [camera, chart, snapshot]);

  function steer(event: JSX.TargetedPointerEvent<HTMLCanvasElement>): void {
    if (event.buttons === 1) {
      const { clientWidth, clientHeight } = event.currentTarget;
      const x = (event.offsetX / clientWidth) * extent.x;
      const y = (event.offsetY / clientHeight) * extent.y;
      camera.jumpTo(fromPlane({ x, y }));
    }
  }

  return (
    <canvas
      ref={canvas}
      class="minimap-canvas"
      aria-label={label}
      width={WIDTH}
      height={Math.round((WIDTH * extent.y) / extent.x)}
      style={{ display: "block", width: "100%", cursor: "pointer", touchAction: "none" }}
      onPointerDown={steer}
      onPointerMove={steer}
    />
  );
}

type Snapshot = World["snapshot"];

function extentOf({ width, height }: Snapshot["shape"]): Point {
  return { x: (width * CELL_WIDTH) / 2, y: (height * CELL_HEIGHT) / 2 };
}

/** One pixel for each screen column and row, so that a tile is two pixels wide. */
function chartOf(world: World): ImageBitmap {
  const { shape, map, players } = world.snapshot;
  const terrains = terrainsOf(world);
  const colours = players.map((_, player) => rgbOf(playerColour(world, player)));
  return imageOf(shape.width, shape.height, (x, y): Rgba => {
    const index = (y * shape.width + x) >> 1;
    const terrain = terrains[index] ?? "unexplored";
    const ground = TERRAIN_COLOURS[terrain];
    const owner = colours[map.owner[index] ?? -1] ?? ground;
    const share = isWater(terrain) ? 0.25 : 0.75;
    const channel = (part: 0 | 1 | 2) => mix(ground[part], owner[part], share);
    return [channel(0), channel(1), channel(2), 255];
  });
}

function drawCities(context: CanvasRenderingContext2D, { cities, shape }: Snapshot): void {
  const { width, height } = context.canvas;
  context.fillStyle = CREAM;
  context.strokeStyle = DARK;
  context.lineWidth = 1.5;
  for (const { at } of cities) {
    context.beginPath();
    context.arc(
      (at.x / shape.width) * width,
      ((at.y + 0.5) / shape.height) * height,
      3.5,
      0,
      2 * Math.PI,
    );
    context.fill();
    context.stroke();
  }
}

/** The edge of the main view, which comes round the other side where the world wraps. */
function drawFrame(context: CanvasRenderingContext2D, shape: Snapshot["shape"], view: View): void {
  const { width, height } = context.canvas;
  const scale = width / extentOf(shape).x;
  const reach = reachOf(view);
  const left = (view.centre.x - reach.x) * scale;
  const top = (view.centre.y - reach.y) * scale;
  context.strokeStyle = CREAM;
  context.lineWidth = 2;
  for (const across of shape.wrap_x ? [-width, 0, width] : [0]) {
    for (const down of shape.wrap_y ? [-height, 0, height] : [0]) {
      context.strokeRect(left + across, top + down, 2 * reach.x * scale, 2 * reach.y * scale);
    }
  }
}
