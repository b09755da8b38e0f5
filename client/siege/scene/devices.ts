import type { siege } from "../../generated/protocol";
import { type Cell, facingOf, middleOf, type Placed, type Point } from "../../map";
import { keyOf } from "./board";
import { conditionOf, formOf, SOOT, topOf } from "./works";

const POT = { ready: 0, tipping: 1, empty: 2 } as const;
const TIPPING_MS = 900;

/** Whether `Devices` draws it. A broken ballista is rubble like any other. */
export function isDevice(rules: siege.Rules, work: siege.WorkView): boolean {
  const form = formOf(rules, work);
  return form === "oil" || (form === "ballista" && work.blows_left > 0);
}

/** The works that move: oil pots tip, and ballistae turn to their marks. */
export class Devices {
  private readonly tippedAt = new Map<number, number>();
  private readonly facings = new Map<number, number>();
  private shown: readonly siege.WorkView[] = [];
  private walls: readonly (siege.WorkView | undefined)[] = [];

  constructor(
    private readonly rules: siege.Rules,
    private readonly keep: Point,
    private readonly colour: string,
  ) {}

  /** `under` gives the work that stands on a cell. */
  show(works: readonly siege.WorkView[], under: (cell: Cell) => siege.WorkView | undefined): void {
    this.shown = works.filter((work) => isDevice(this.rules, work));
    this.walls = this.shown.map(({ footprint }) => under(footprint));
  }

  note({ effect, from, to }: siege.Event, now: number): void {
    if (effect === "oil") {
      this.tippedAt.set(keyOf(from), now);
    } else if (effect === "bolt") {
      this.facings.set(keyOf(from), facingOf(from, to));
    }
  }

  at(now: number): Placed[] {
    return this.shown.flatMap((work, index): Placed | Placed[] => {
      const middle = middleOf(work.footprint);
      const key = keyOf({ x: Math.floor(middle.x), y: Math.floor(middle.y) });
      const name = `building/${this.rules.works[work.kind]?.key}`;
      const sprite = { name, ...middle, colour: this.colour };
      if (formOf(this.rules, work) === "ballista") {
        const facing = this.facings.get(key) ?? facingOf(this.keep, middle);
        return { ...sprite, facing, tint: SOOT[conditionOf(work)] };
      }
      const wall = this.walls[index];
      if (!wall) {
        return [];
      }
      const tipping = now < (this.tippedAt.get(key) ?? -Infinity) + TIPPING_MS;
      const still = work.blows_left > 0 ? POT.ready : POT.empty;
      const frame = tipping ? POT.tipping : still;
      return { ...sprite, frame, lift: topOf(this.rules, wall), nearer: 1 };
    });
  }
}
