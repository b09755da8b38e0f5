import type { empire } from "../../generated/protocol";
import { sameCell } from "../../map/geometry";

/** Part of a replay: one fight, or all the marching between two fights, which happens at once. */
export type Act =
  | { readonly kind: "fight"; readonly deeds: readonly [empire.Sighting]; readonly ms: number }
  | { readonly kind: "march"; readonly deeds: readonly empire.Sighting[]; readonly ms: number };

const FIGHT_MS = 1100;
const STEP_MS = 340;
const LONGEST_MARCH_MS = 1000;
/** A long war is played faster to fit this, but no act so fast that it cannot be followed. */
const PATIENCE_MS = 9000;
const OWN_PATIENCE_MS = 900;
const GREATEST_HASTE = 2.2;

/** Turns what was seen into acts. Every fight is kept, and the marches of units that `matter`. */
export function scriptOf(
  sightings: readonly empire.Sighting[],
  matters: (move: empire.Sighting) => boolean,
  patience = PATIENCE_MS,
): Act[] {
  const cast = new Set(
    sightings.filter((each) => each.deed !== "move" || matters(each)).map(({ unit }) => unit),
  );
  const acts: Act[] = [];
  let moves: empire.Sighting[] = [];
  function endMarch(): void {
    if (moves.length > 0) {
      const steps = Math.max(...[...byUnit(moves).values()].map(({ length }) => length));
      acts.push({ kind: "march", deeds: moves, ms: Math.min(steps * STEP_MS, LONGEST_MARCH_MS) });
      moves = [];
    }
  }
  for (const sighting of sightings.filter(({ unit }) => cast.has(unit))) {
    if (sighting.deed === "move") {
      moves.push(sighting);
    } else {
      endMarch();
      acts.push({ kind: "fight", deeds: [sighting], ms: FIGHT_MS });
    }
  }
  endMarch();
  const total = acts.reduce((sum, { ms }) => sum + ms, 0);
  const haste = Math.min(Math.max(total / patience, 1), GREATEST_HASTE);
  return acts.map((act) => ({ ...act, ms: act.ms / haste }));
}

/** The player's own fights, and the victor's advance if it took the ground. */
export function scriptOfAttack(
  sightings: readonly empire.Sighting[],
  { player, units }: empire.Snapshot,
): Act[] {
  const deeds = sightings.filter(({ owner }) => owner === player);
  const last = deeds.at(-1);
  if (last && units.some(({ id, at }) => id === last.unit && sameCell(at, last.to))) {
    deeds.push({ ...last, deed: "move" });
  }
  return scriptOf(deeds, () => true, OWN_PATIENCE_MS);
}

export function byUnit(deeds: readonly empire.Sighting[]): Map<number, empire.Sighting[]> {
  const groups = new Map<number, empire.Sighting[]>();
  for (const deed of deeds) {
    groups.set(deed.unit, [...(groups.get(deed.unit) ?? []), deed]);
  }
  return groups;
}
