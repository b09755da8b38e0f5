import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { city } from "../generated/protocol";

/** Half a tile's width on the canvas, in pixels. */
const UNIT = 6;

type Inks = Readonly<Record<string, string>>;

const COMMON: Inks = { "^": "#8b8578", "~": "#3f7f9f", "/": "#85704c", "=": "#f3e6c4" };
const INKS: Readonly<Record<city.Climate, Inks>> = {
  central: { ...COMMON, ".": "#94a859", ",": "#cfbd58", ";": "#809750", "*": "#456b34" },
  northern: { ...COMMON, ".": "#789863", ",": "#b4b562", ";": "#688a58", "*": "#2f5540" },
  desert: {
    ...COMMON,
    ".": "#dcc08a",
    ",": "#9bab55",
    ";": "#c4ac74",
    "*": "#5b7d3c",
    "=": "#96703f",
  },
};

interface MapPictureProps {
  /** A row of letters for each row of tiles. */
  readonly rows: readonly string[];
  readonly climate: city.Climate;
  readonly label: string;
}

/** A whole map from above, turned as the streets are. */
export function MapPicture({ rows, climate, label }: MapPictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const span = rows.length + (rows[0]?.length ?? 0);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) {
      return;
    }
    pen.reset();
    pen.setTransform(UNIT, UNIT / 2, -UNIT, UNIT / 2, rows.length * UNIT, 0);
    for (const [y, row] of rows.entries()) {
      for (const [x, letter] of [...row].entries()) {
        pen.fillStyle = INKS[climate][letter] ?? "transparent";
        // Tiles overlap a little, so that no seam shows between them.
        pen.fillRect(x, y, 1.2, 1.2);
      }
    }
  }, [rows, climate]);

  return (
    <canvas
      ref={canvas}
      class="map-picture"
      role="img"
      aria-label={label}
      width={span * UNIT}
      height={(span * UNIT) / 2}
    />
  );
}
