import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { empire } from "../../generated/protocol";
import { type Camera, reachOf, type View } from "../../map/camera";
import { CELL_HEIGHT, CELL_WIDTH, fromPlane } from "../../map/geometry";
import { BACKDROP } from "../../map/ground/ground";
import { type Chart, chartOf } from "./chart";
import { CREAM, DARK } from "./inks";
import type { World } from "./world";

interface MinimapProps extends World {
  readonly camera: Camera;
  readonly label?: string;
}

/** The canvas's width in pixels. It is stretched to its parent's. */
const WIDTH = 480;
/** Plane pixels from one screen column, or row, to the next. */
const COLUMN = CELL_WIDTH / 2;
const ROW = CELL_HEIGHT / 2;

/** The known world, coloured by owner. Pressing or dragging on it moves the camera. */
export function Minimap({ rules, snapshot, camera, label }: MinimapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useMemo(() => chartOf({ rules, snapshot }), [rules, snapshot]);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    return camera.view.subscribe((view) => context && draw(context, chart, snapshot, view));
  }, [camera, chart, snapshot]);

  function steer(event: JSX.TargetedPointerEvent<HTMLCanvasElement>): void {
    if (event.buttons === 1) {
      const { clientWidth, clientHeight } = event.currentTarget;
      const column = chart.left + (event.offsetX / clientWidth) * chart.width - 1;
      const row = chart.top + (event.offsetY / clientHeight) * chart.height + 0.5;
      camera.jumpTo(fromPlane({ x: column * COLUMN, y: row * ROW }));
    }
  }

  return (
    <canvas
      ref={canvas}
      class="minimap-canvas"
      aria-label={label}
      width={WIDTH}
      height={Math.round((WIDTH * snapshot.shape.height * ROW) / (snapshot.shape.width * COLUMN))}
      onPointerDown={steer}
      onPointerMove={steer}
    />
  );
}

function draw(
  context: CanvasRenderingContext2D,
  chart: Chart,
  { shape, cities }: empire.Snapshot,
  view: View,
): void {
  const { width, height } = context.canvas;
  const across = width / chart.width;
  const down = height / chart.height;
  const copies = (wraps: boolean, side: number) => (wraps ? [-side, 0, side] : [0]);
  const origins = copies(shape.wrap_x, shape.width).flatMap((x) =>
    copies(shape.wrap_y, shape.height).map((y) => ({
      x: Math.round((x - chart.left) * across),
      y: Math.round((y - chart.top) * down),
    })),
  );
  context.fillStyle = `rgb(${BACKDROP.join(" ")})`;
  context.fillRect(0, 0, width, height);
  for (const { x, y } of origins) {
    context.drawImage(chart.image, x, y, shape.width * across + 1, shape.height * down + 1);
  }
  const reach = reachOf(view);
  const frame = new Path2D();
  const dots = new Path2D();
  for (const { x, y } of origins) {
    frame.rect(
      x + ((view.centre.x - reach.x) / COLUMN + 1) * across,
      y + ((view.centre.y - reach.y) / ROW - 0.5) * down,
      ((2 * reach.x) / COLUMN) * across,
      ((2 * reach.y) / ROW) * down,
    );
    for (const { at } of cities) {
      dots.roundRect(x + (at.x + 1) * across - 4, y + (at.y + 0.5) * down - 4, 8, 8, 4);
    }
  }
  context.lineWidth = 2;
  context.fillStyle = CREAM;
  context.strokeStyle = DARK;
  context.fill(dots);
  context.stroke(dots);
  context.strokeStyle = CREAM;
  context.stroke(frame);
}
