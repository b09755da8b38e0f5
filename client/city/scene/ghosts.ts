import type { city } from "../../generated/protocol";
import { type Block, type Cell, cellsOf, jointsOf, type Placed } from "../../map";
import { isJointed, spritesOf } from "./looks";

const AT_ITS_BEST = { level: null, ripeness: 3, has_water: true, bays: [] };

const placeOf = ({ x, y }: Cell): string => `${x},${y}`;

/** The sprites of pieces that are not built yet, joined to each other as they would be. */
export function ghostsOf(
  rules: city.Rules,
  pieces: readonly city.Piece[],
  facing: city.Heading | null = null,
): Placed[] {
  // Pieces come from the ground up, so a tower takes the place of the wall beneath it.
  const uppermost = new Map(
    pieces.flatMap((piece) => cellsOf(piece.footprint).map((cell) => [placeOf(cell), piece])),
  );
  const typeAt = (cell: Cell) => rules.buildings[uppermost.get(placeOf(cell))?.type ?? -1];

  function frameOf(type: city.BuildingType, footprint: Block): number | undefined {
    if (type.form === "gate") {
      return Number(typeAt({ x: footprint.x, y: footprint.y - 1 })?.form === "wall");
    }
    if (!isJointed(type) || pieces.length === 1) {
      return undefined;
    }
    return jointsOf(footprint, (cell) => joins(type, typeAt(cell)));
  }

  return [...new Set(uppermost.values())].flatMap((piece) => {
    const type = rules.buildings[piece.type];
    const frame = type && frameOf(type, piece.footprint);
    const sprites = spritesOf(rules, { ...AT_ITS_BEST, ...piece, facing });
    return sprites.map((sprite) => ({ ...sprite, frame: frame ?? sprite.frame }));
  });
}

function joins(type: city.BuildingType, other: city.BuildingType | undefined): boolean {
  if (type.form === "wall") {
    return other === type || other?.form === "gate" || other?.role === "tower";
  }
  return other === type || (type.form === "aqueduct" && other?.waterwork === "reservoir");
}

/** The roads and plazas among some pieces, which are ground and have no sprite. */
export function pavingOf(rules: city.Rules, pieces: readonly city.Piece[]): Block[] {
  return pieces
    .filter(({ type }) => ["road", "plaza"].includes(rules.buildings[type]?.form ?? ""))
    .map(({ footprint }) => footprint);
}
