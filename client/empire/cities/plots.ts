import type { empire } from "../../generated/protocol";
import type { Painter } from "../../map";
import { MAP_FONT } from "../../map/painter";
import { MEASURES, YIELDS } from "../measures";
import { tilePoint } from "../scene";

const INKS = { food: "#b9e065", shields: "#f3a868", commerce: "#f8d55f" };
const ICON_VIEW = 512;

// In CSS pixels.
const ICON = 15;
const ENTRY = 26;
const HEIGHT = 21;

/** What each tile of a city's land yields: bright where it is worked, dim where it could be. */
export function drawPlots(painter: Painter, plots: readonly empire.Plot[]): void {
  for (const plot of plots) {
    if (plot.status === "centre" || plot.status === "worked" || plot.status === "free") {
      drawYield(painter, plot);
    }
  }
}

function drawYield(painter: Painter, plot: empire.Plot): void {
  const { context } = painter;
  const worked = plot.status !== "free";
  const entries = YIELDS.filter((measure) => plot.yield[measure] > 0);
  const { x, y } = painter.toScreen(tilePoint(plot.at));
  const width = Math.max(entries.length * ENTRY, ICON) + 6;
  const plate = new Path2D();
  plate.roundRect(0, 0, width, HEIGHT, HEIGHT / 2);

  context.save();
  context.translate(x, y);
  const scale = Math.min(1, painter.zoom * 1.3) * (worked ? 1 : 0.85);
  context.scale(scale, scale);
  context.translate(-width / 2, -HEIGHT / 2);
  const rim = plot.pinned ? "#ffffff" : "#f0d492";
  painter.ink(plate, worked ? { fill: "#1d1814f0", stroke: rim, width: 2 } : { fill: "#1d181488" });
  context.font = `700 15px ${MAP_FONT}`;
  context.textAlign = "left";
  context.textBaseline = "middle";
  for (const [index, measure] of entries.entries()) {
    context.save();
    context.translate(4 + index * ENTRY, 3);
    context.fillStyle = "#fbf1da";
    context.fillText(String(plot.yield[measure]), ICON + 1, ICON / 2 + 1);
    context.scale(ICON / ICON_VIEW, ICON / ICON_VIEW);
    context.fillStyle = INKS[measure];
    context.fill(new Path2D(MEASURES[measure].icon));
    context.restore();
  }
  context.restore();
}
