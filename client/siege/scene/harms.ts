/** A bar shows for this many cycles after a harm. Bars on all the wounded would hide the fight. */
const CYCLES_FRESH = 8;

/** Tells which of a list of troops or works have lately been harmed. */
export class Harms {
  private left: readonly number[] = [];
  private harmedIn: readonly number[] = [];
  private cycle = 0;

  /** `left` is what each can still take. */
  update(left: readonly number[], cycle: number): void {
    this.harmedIn = left.map((now, id) =>
      now < (this.left[id] ?? now) ? cycle : (this.harmedIn[id] ?? -Infinity),
    );
    this.left = left;
    this.cycle = cycle;
  }

  /** False for the fallen. */
  isFresh(id: number): boolean {
    return this.left[id] !== 0 && this.cycle - (this.harmedIn[id] ?? -Infinity) < CYCLES_FRESH;
  }
}
