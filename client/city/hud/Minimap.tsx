import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { imageOf, type Point, type Rgba } from "../../map";
import { reachOf, type View } from "../../map/camera";
import { scratchCanvas } from "../../map/canvas";
import { CELL_HEIGHT, CELL_WIDTH, fromPlane, toPlane } from "../../map/geometry";
import { t } from "../../text";
import type { AtDesk } from "../desk";
import { groundColour, planColour } from "../scene/colours";
import { sitesOf, useLayout } from "../scene/sites";

/** The canvas, in pixels. It is stretched to its parent's width. */
const WIDTH = 480;
const HEIGHT = (WIDTH * CELL_HEIGHT) / CELL_WIDTH;
const ALARM_RADIUS = 7;

/** The whole town. Pressing or dragging on it moves the camera. */
export function Minimap({ rules, snapshot, threats, desk: { camera } }: AtDesk): JSX.Element {
  const { map, buildings } = snapshot;
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useLayout(buildings);
  const picture = useMemo(() => pictureOf(rules, snapshot), [map, layout]);
  const frame = frameOf(map);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    return camera.view.subscribe((view) => context && draw(context, picture, map, threats, view));
  }, [picture, threats]);

  function steer(event: JSX.TargetedPointerEvent<HTMLCanvasElement>): void {
    if (event.buttons === 1) {
      const scale = (frame.scale * event.currentTarget.clientWidth) / WIDTH;
      camera.jumpTo(fromPlane({ x: event.offsetX / scale + frame.left, y: event.offsetY / scale }));
    }
  }

  return (
    <canvas
      ref={canvas}
      class="minimap-canvas"
      aria-label={t("streets-minimap")}
      width={WIDTH}
      height={HEIGHT}
      onPointerDown={steer}
      onPointerMove={steer}
    />
  );
}

/** Where the board begins on the plane, and the canvas's pixels to one of the plane's. */
function frameOf({ width, height }: city.MapView): { left: number; scale: number } {
  return { left: (-height * CELL_WIDTH) / 2, scale: WIDTH / (((width + height) * CELL_WIDTH) / 2) };
}

/** The board as it lies on the screen. */
function pictureOf(rules: city.Rules, { map, buildings }: city.Snapshot): ImageBitmap {
  const sites = sitesOf(rules, map, buildings);
  const square = imageOf(map.width, map.height, (x, y): Rgba => {
    const index = y * map.width + x;
    const type = sites.get(index);
    return [...(type ? planColour(type) : groundColour(map, index)), 255];
  });
  const { left, scale } = frameOf(map);
  const across = (scale * CELL_WIDTH) / 2;
  const down = (scale * CELL_HEIGHT) / 2;
  const context = scratchCanvas(WIDTH, HEIGHT);
  context.setTransform(across, down, -across, down, -left * scale, 0);
  context.drawImage(square, 0, 0);
  return context.canvas.transferToImageBitmap();
}

function draw(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  map: city.MapView,
  threats: readonly city.Threat[],
  view: View,
): void {
  const { left, scale } = frameOf(map);
  const onCanvas = ({ x, y }: Point): Point => ({ x: (x - left) * scale, y: y * scale });
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(picture, 0, 0);
  context.lineWidth = 3;
  context.strokeStyle = "#fff6e0";
  context.fillStyle = "#d8301c";
  for (const { entry } of threats) {
    const { x, y } = onCanvas(toPlane(entry));
    context.beginPath();
    context.arc(x, y, ALARM_RADIUS, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  const reach = reachOf(view);
  const { x, y } = onCanvas({ x: view.centre.x - reach.x, y: view.centre.y - reach.y });
  context.strokeRect(x, y, 2 * reach.x * scale, 2 * reach.y * scale);
}
