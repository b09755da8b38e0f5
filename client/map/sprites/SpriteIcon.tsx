import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mapUnit, scaled } from "../unit";
import { type Atlas, loadAtlas } from "./atlas";
import type { Look } from "./placed";

interface SpriteIconProps extends Pick<Look, "name" | "frame" | "facing" | "colour"> {
  /** The side of the square that the sprite is fitted into, before the interface is scaled. */
  readonly size?: number;
}

/** Small figures blur if they are enlarged further than this. */
const MAX_SCALE = 1.5;

/** A sprite as a picture in a menu. It is decoration: put its name beside it. */
export function SpriteIcon({ size = 48, ...look }: SpriteIconProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { name, frame, facing, colour } = look;
  useEffect(() => {
    loadAtlas().then((atlas) => {
      if (canvas.current) {
        drawIcon(canvas.current, atlas, { name, frame, facing, colour }, size);
      }
    });
  }, [name, frame, facing, colour, size]);
  const side = scaled(size);
  return <canvas ref={canvas} class="sprite-icon" style={{ width: side, height: side }} />;
}

function drawIcon(canvas: HTMLCanvasElement, atlas: Atlas, look: Look, size: number): void {
  const density = mapUnit() * devicePixelRatio;
  const side = Math.round(size * density);
  canvas.width = side;
  canvas.height = side;
  const frame = atlas.frame(look);
  if (!frame) {
    return;
  }
  const [, , , width, height] = frame.body;
  const scale = Math.min(side / width, side / height, MAX_SCALE * density);
  const { image } = atlas.body(frame, look, scale);
  canvas.getContext("2d")?.drawImage(image, (side - image.width) >> 1, (side - image.height) >> 1);
}
