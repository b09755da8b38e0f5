import type { base, city } from "../../generated/protocol";
import { centreOf, type Painter } from "../../map";
import type { Look } from "./looks";
import { cellsOf, middleOf } from "./tiles";

const ALLOWED = { fill: "rgb(150 235 110 / 0.35)", stroke: "#eaffd8" };
const REFUSED = { fill: "rgb(230 50 30 / 0.4)", stroke: "#ffb9a8" };
const DOOMED = { fill: "rgb(240 120 30 / 0.4)", stroke: "#ffd7a8" };
const REACH = { fill: "rgb(90 190 255 / 0.2)", stroke: "#bfe8ff", dashed: true };
const CHOSEN = { fill: "rgb(255 230 150 / 0.25)", stroke: "#ffe696", width: 3 };
const LIMIT = { stroke: "rgb(255 246 224 / 0.8)", dashed: true };

/** With more pieces than this, a drag shows only its outline. */
const MOST_GHOSTS = 200;

function drawArea(painter: Painter, area: base.Rect, ink: Parameters<Painter["area"]>[3]): void {
  painter.area(area, area.width, area.height, ink);
}

export function drawPreview(
  painter: Painter,
  preview: city.Preview,
  look: Look | undefined,
  clearing: boolean,
): void {
  const { pieces, refusal, reach } = preview;
  if (reach) {
    drawArea(painter, reach, REACH);
  }
  const ink = clearing ? DOOMED : ALLOWED;
  painter.cells(pieces.flatMap(cellsOf), refusal ? REFUSED : ink);
  if (look && pieces.length <= MOST_GHOSTS) {
    const tint = refusal ? "rgb(230 40 20 / 0.45)" : undefined;
    painter.sprites(pieces.map((piece) => ({ ...look, ...middleOf(piece), alpha: 0.75, tint })));
  }
}

export function drawInspection(
  painter: Painter,
  { footprint, reach, routes }: city.Inspection,
): void {
  if (reach) {
    drawArea(painter, reach, REACH);
  }
  const [chosen, ...others] = routes.map((route) => route.map((cell) => centreOf(cell)));
  for (const route of others) {
    painter.path(route, { width: 2, dashed: true });
  }
  if (chosen) {
    painter.path(chosen, { stroke: CHOSEN.stroke, width: 4 });
  }
  drawArea(painter, footprint, CHOSEN);
}

/** Drawn over the sprites, so that it shows in a crowded street. */
export function drawSelection(painter: Painter, footprint: base.Rect): void {
  drawArea(painter, footprint, { stroke: CHOSEN.stroke });
}

export function drawBuildingLimit(painter: Painter, { margin, width, height }: city.MapView): void {
  if (margin > 0) {
    painter.area({ x: margin, y: margin }, width - 2 * margin, height - 2 * margin, LIMIT);
  }
}

export function drawTroubles(painter: Painter, buildings: readonly city.BuildingView[]): void {
  for (const { footprint, troubled } of buildings) {
    if (troubled) {
      painter.label(middleOf(footprint), "!", { lift: 1.1, plate: "#b3261a", size: 15 });
    }
  }
}
