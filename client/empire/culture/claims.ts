import { useMemo } from "preact/hooks";
import { askEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import type { Cell, Painter } from "../../map";
import { numberText, signedText, t } from "../../text";
import { indexOf } from "../places";
import { playerColour, type Tile, tilePoint, type World } from "../scene";
import { CREAM, textOn } from "../scene/inks";
import { cellOf } from "../scene/world";
import type { Table } from "../seat";

/** What the culture overlay knows and draws. */
export interface Claims {
  readonly horizon: number;
  at(tile: Tile): empire.TileClaim | undefined;
  draw(painter: Painter): void;
}

interface Holding {
  readonly colour: string;
  readonly cells: Cell[];
}

const CULTURE_PLATE = "#5b2f7c";
/** Further out than this, the numbers would hide the tiles. */
const NUMBERS_ZOOM = 0.45;

/** The claims on every known tile, while the overlay is switched on. */
export function useClaims({ rules, snapshot, seat }: Table): Claims | undefined {
  const query = seat.cultureShown.value ? ({ type: "border_query" } as const) : undefined;
  const answer = useAnswer(askEmpire, query, snapshot)?.answer;
  return useMemo(
    () => (answer?.type === "border_report" ? claimsOf({ rules, snapshot }, answer) : undefined),
    [rules, snapshot, answer],
  );
}

function claimsOf(world: World, { horizon, tiles }: empire.BorderReport): Claims {
  const { snapshot } = world;
  const byTile = new Map(tiles.map((claim) => [indexOf(snapshot, claim.at), claim]));
  const holdings = holdingsOf(world, tiles);
  const turning = tiles.filter(({ turns }) => turns !== null);
  return {
    horizon,
    at: (tile) => byTile.get(indexOf(snapshot, tile)),
    draw(painter) {
      for (const { colour, cells } of holdings) {
        painter.cells(cells, { fill: `${colour}44`, stroke: `${CREAM}a0`, width: 1.5 });
      }
      for (const claim of turning.filter(({ at }) => painter.sees(tilePoint(at), 1))) {
        drawTurning(painter, world, claim);
      }
    },
  };
}

/** The tiles of each city, so that the lines between one realm's cities show too. */
function holdingsOf(world: World, tiles: readonly empire.TileClaim[]): Holding[] {
  const holdings = new Map<string, Holding>();
  for (const { at, city } of tiles) {
    const owner = world.snapshot.map.owner[indexOf(world.snapshot, at)] ?? null;
    if (owner !== null) {
      const key = `${owner} ${city}`;
      const holding = holdings.get(key) ?? { colour: playerColour(world, owner), cells: [] };
      holding.cells.push(cellOf(at));
      holdings.set(key, holding);
    }
  }
  return [...holdings.values()];
}

/** A tile that will change hands is ringed in its next owner's colour, with the turns to go. */
function drawTurning(painter: Painter, world: World, claim: empire.TileClaim): void {
  const colour = playerColour(world, claim.next_owner ?? -1);
  const point = tilePoint(claim.at);
  painter.ring(point, 0.34, { fill: `${colour}70`, stroke: colour, width: 2, dashed: true });
  if (painter.zoom >= NUMBERS_ZOOM) {
    painter.label(point, String(claim.turns), { plate: colour, colour: textOn(colour), size: 13 });
  }
}

/** Each city's culture and its rate, above the city. */
export function drawCityCulture(painter: Painter, { snapshot }: World): void {
  for (const { at, culture, culture_rate } of snapshot.cities) {
    if (painter.zoom >= NUMBERS_ZOOM && painter.sees(tilePoint(at))) {
      const amounts = { culture: numberText(culture), rate: signedText(culture_rate) };
      painter.label(tilePoint(at), t("claims-city", amounts), { plate: CULTURE_PLATE, lift: 0.1 });
    }
  }
}
