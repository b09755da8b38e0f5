import { jitter, mix, type Point, smoothstep, wrap } from "../geometry";

export type Noise = (x: number, y: number) => number;

/**
 * Smooth noise between -0.5 and 0.5, with blobs of about `width` by `height`. The blobs are
 * stretched a little so that a whole number of them fits each period, and no seam shows.
 */
export function makeNoise(width: number, height: number, period: Point, salt = 0): Noise {
  const columns = Math.round(period.x / width);
  const rows = Math.round(period.y / height);
  const across = columns ? columns / period.x : 1 / width;
  const down = rows ? rows / period.y : 1 / height;
  return (x, y) => {
    const column = Math.floor(x * across);
    const row = Math.floor(y * down);
    const left = wrap(column, columns);
    const right = wrap(column + 1, columns);
    const top = wrap(row, rows);
    const bottom = wrap(row + 1, rows);
    const share = smoothstep(0, 1, x * across - column);
    return mix(
      mix(jitter(left, top, salt), jitter(right, top, salt), share),
      mix(jitter(left, bottom, salt), jitter(right, bottom, salt), share),
      smoothstep(0, 1, y * down - row),
    );
  };
}
