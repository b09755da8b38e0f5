import type { siege } from "../../generated/protocol";
import { type Cell, centreOf, type Painter } from "../../map";
import { ALARM } from "../../map/inks";
import { t } from "../../text";
import type { AtTable } from "../table";

/** From the fewest breaches to the most. */
const HEATS = ["#ffe36b", "#ffb53c", "#ff7a26", "#f2361c"] as const;
/** The share of its cell that each covers, so that heat is not told by colour alone. */
const SIDES = [0.4, 0.6, 0.8, 1] as const;
const MUSTER = { fill: "rgb(230 50 30 / 0.35)", stroke: "#ffb9a8", dashed: true };

export const HEAT_CSS = `linear-gradient(to right, ${HEATS.join()})`;

/** The heat of each breach on top of its wall, and where the strongest attack forms up. */
export function drawFindings(
  painter: Painter,
  { screen }: AtTable,
  findings: siege.Findings,
  heightAt: (cell: Cell) => number,
): void {
  const hottest = findings.heat.reduce((most, { breaches }) => Math.max(most, breaches), 1);
  const caps = HEATS.map(() => new Path2D());
  for (const { at, breaches } of findings.heat) {
    const band = Math.ceil(Math.sqrt(breaches / hottest) * HEATS.length) - 1;
    caps[band]?.addPath(capOf(painter, at, SIDES[band] ?? 1, heightAt(at)));
  }
  painter.context.save();
  painter.context.globalAlpha = 0.85;
  for (const [band, cap] of caps.entries()) {
    painter.ink(cap, { fill: HEATS[band], stroke: "rgb(70 16 6 / 0.6)", width: 1 });
  }
  painter.context.restore();

  // After an edit the heat still tells where to mend, but that attack may no longer be the best.
  if (!screen.findings) {
    return;
  }
  const posts = findings.plan.posts.map(({ at }) => at);
  painter.cells(posts, MUSTER);
  const breach = findings.likely_breach;
  if (breach) {
    const lift = heightAt(breach) + 0.3 / painter.zoom;
    painter.label(centreOf(breach), t("siege-likely-breach"), { lift, plate: ALARM });
  }
}

function capOf(painter: Painter, cell: Cell, side: number, lift: number): Path2D {
  const x = cell.x + (1 - side) / 2;
  const y = cell.y + (1 - side) / 2;
  const corners = [
    { x, y },
    { x: x + side, y },
    { x: x + side, y: y + side },
    { x, y: y + side },
  ];
  const cap = new Path2D();
  for (const corner of corners) {
    const point = painter.toScreen(corner, lift);
    cap.lineTo(point.x, point.y);
  }
  cap.closePath();
  return cap;
}
