import type { base, city } from "../../generated/protocol";
import {
  type Cell,
  cellsOf,
  centreOf,
  type Ink,
  middleOf,
  type Painter,
  type Point,
} from "../../map";
import { ALARM, ALLOWED, DOOMED, GOLD, HOVERED, LIMIT, REACH, REFUSED } from "../../map/inks";
import { t } from "../../text";
import { PAVING } from "./colours";
import { ghostsOf, pavingOf } from "./ghosts";
import type { Reading } from "./overlays";

/** With more pieces than this, a drag shows only its outline. */
const MOST_GHOSTS = 200;
/** Further out than this, bars would be a blur, and the tints say enough. */
const LEAST_ZOOM_FOR_BARS = 0.3;
const GHOST_ALPHA = 0.75;
const GHOST_PAVING = { fill: `rgb(${PAVING.join(" ")} / 0.85)` };
const RESERVED = { fill: "rgb(255 217 94 / 0.22)", stroke: GOLD, dashed: true };
const REFUSED_TINT = "rgb(230 40 20 / 0.45)";

function drawArea(painter: Painter, area: base.Rect, ink: Ink): void {
  painter.area(area, area.width, area.height, ink);
}

/** With no type, the preview is of clearing. */
export function drawPreview(
  painter: Painter,
  rules: city.Rules,
  preview: city.Preview,
  type: city.BuildingType | undefined,
): void {
  const { pieces, refusal, reach, routes } = preview;
  if (reach) {
    drawArea(painter, reach, REACH);
  }
  drawOtherRoutes(painter, routes);
  const ink = type ? ALLOWED : DOOMED;
  painter.cells(pieces.flatMap(cellsOf), refusal ? REFUSED : ink);
  if (type && pieces.length <= MOST_GHOSTS) {
    const tint = refusal ? REFUSED_TINT : undefined;
    const ghosts = ghostsOf(rules, piecesIn(rules, type, preview), preview.facing);
    painter.sprites(ghosts.map((ghost) => ({ ...ghost, alpha: GHOST_ALPHA, tint })));
  }
}

function piecesIn(rules: city.Rules, type: city.BuildingType, preview: city.Preview): city.Piece[] {
  return preview.pieces.map((footprint, piece) => ({
    type: piece > 0 && type.annex !== null ? type.annex : rules.buildings.indexOf(type),
    footprint,
  }));
}

/** What a blueprint would build, and in red what it could not. */
export function drawStamp(painter: Painter, rules: city.Rules, stamp: city.StampPreview): void {
  const { area, built } = stamp;
  const blocked = stamp.blocked.map(({ piece }) => piece);
  const cellsUnder = (pieces: readonly city.Piece[]) =>
    pieces.flatMap(({ footprint }) => cellsOf(footprint));
  drawArea(painter, area, LIMIT);
  painter.cells(cellsUnder(built), ALLOWED);
  painter.cells(pavingOf(rules, built), GHOST_PAVING);
  painter.sprites(ghostsOf(rules, built).map((ghost) => ({ ...ghost, alpha: GHOST_ALPHA })));
  painter.cells(cellsUnder(blocked), REFUSED);
}

/** The block that a drag has marked out. */
export function drawBlock(painter: Painter, block: base.Rect): void {
  drawArea(painter, block, REACH);
}

/** Drawn over the sprites, so that it shows in a crowded street. */
export function drawInspection(painter: Painter, inspection: city.Inspection): void {
  const { footprint, reach, routes } = inspection;
  if (reach) {
    drawArea(painter, reach, REACH);
  }
  const [chosen, ...others] = routes;
  drawOtherRoutes(painter, others);
  if (chosen) {
    drawRoute(painter, pointsOf(chosen));
  }
  drawArea(painter, footprint, { stroke: GOLD, width: 3 });
}

/** A walker, and the way that lies ahead of him. */
export function drawWalk(painter: Painter, place: Point, ahead: readonly base.Point[]): void {
  drawRoute(painter, [place, ...pointsOf(ahead.slice(1))]);
  painter.ring(place, 0.3, { stroke: GOLD, width: 3 });
}

function pointsOf(route: readonly base.Point[]): Point[] {
  return route.map((cell) => centreOf(cell));
}

function drawOtherRoutes(painter: Painter, routes: city.Inspection["routes"]): void {
  for (const route of routes) {
    painter.path(pointsOf(route), { width: 2, dashed: true });
  }
}

function drawRoute(painter: Painter, route: readonly Point[]): void {
  const end = route.at(-1);
  painter.path(route, { stroke: GOLD, width: 4 });
  if (end && route.length > 1) {
    painter.ring(end, 0.18, { fill: GOLD, stroke: "rgb(24 18 12 / 0.6)", width: 1 });
  }
}

export function drawHovered(painter: Painter, footprint: base.Rect): void {
  drawArea(painter, footprint, HOVERED);
}

export function drawBuildingLimit(painter: Painter, { margin, width, height }: city.MapView): void {
  if (margin > 0) {
    painter.area({ x: margin, y: margin }, width - 2 * margin, height - 2 * margin, LIMIT);
  }
}

/** The ground that the governor keeps off. */
export function drawReserved(painter: Painter, cells: readonly Cell[]): void {
  painter.cells(cells, RESERVED);
}

export function drawTroubles(painter: Painter, buildings: readonly city.BuildingView[]): void {
  for (const { footprint, troubled } of buildings) {
    if (troubled) {
      painter.label(middleOf(footprint), "!", { lift: 1.1, plate: ALARM, size: 13 });
    }
  }
}

export function drawThreats(painter: Painter, threats: readonly city.Threat[]): void {
  for (const { entry, men, months } of threats) {
    const text = t("streets-threat-mark", { men, months });
    painter.ring(centreOf(entry), 1.5, REFUSED);
    painter.label(centreOf(entry), text, { lift: 1, plate: ALARM });
  }
}

export function drawBars(painter: Painter, { buildings }: city.Snapshot, reading: Reading): void {
  if (painter.zoom < LEAST_ZOOM_FOR_BARS) {
    return;
  }
  for (const building of buildings) {
    const bar = painter.sees(building.footprint) && reading.barOf(building);
    if (bar) {
      painter.bar(middleOf(building.footprint), bar.share, { width: 44, colour: bar.colour });
    }
  }
}
