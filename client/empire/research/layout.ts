export interface Prerequisites {
  readonly age: number;
  readonly needs: readonly number[];
}

export interface Slot {
  readonly column: number;
  readonly row: number;
}

export interface Layout {
  /** By technology. */
  readonly slots: readonly Slot[];
  /** The columns that each age takes. */
  readonly ages: readonly { readonly first: number; readonly count: number }[];
  readonly columns: number;
  readonly rows: number;
}

/** Lays a tree out from left to right, age by age, with each technology near those it needs. */
export function layOut(techs: readonly Prerequisites[], ageCount: number, rows: number): Layout {
  const columns: number[][] = [];
  const ages = Array.from({ length: ageCount }, (_, age) => {
    const first = columns.length;
    columns.push(...columnsOf(techs, age, rows));
    return { first, count: columns.length - first };
  });
  const slots: Slot[] = [];
  for (const [column, members] of columns.entries()) {
    const wishes = members.map((tech, index) => {
      const parents = techs[tech]?.needs.flatMap((need) => slots[need]?.row ?? []) ?? [];
      const spread = ((index + 0.5) * rows) / members.length - 0.5;
      return { tech, wish: parents.length > 0 ? mean(parents) : spread };
    });
    wishes.sort((a, b) => a.wish - b.wish);
    let free = 0;
    for (const [index, { tech, wish }] of wishes.entries()) {
      const last = rows - (wishes.length - index);
      const row = Math.min(Math.max(Math.round(wish), free), last);
      slots[tech] = { column, row };
      free = row + 1;
    }
  }
  return { slots, ages, columns: columns.length, rows };
}

/** Each column takes what needs nothing more of this age, up to `rows`; the rest wait. */
function columnsOf(techs: readonly Prerequisites[], age: number, rows: number): number[][] {
  const waiting = new Set(techs.flatMap((tech, id) => (tech.age === age ? id : [])));
  const columns: number[][] = [];
  while (waiting.size > 0) {
    const ready = [...waiting].filter((id) => !techs[id]?.needs.some((need) => waiting.has(need)));
    // Only a cycle leaves nothing ready, and it must not hang the page.
    const column = (ready.length > 0 ? ready : [...waiting]).slice(0, rows);
    columns.push(column);
    for (const id of column) {
      waiting.delete(id);
    }
  }
  return columns;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
