import type { game } from "../generated/protocol";
import { t } from "../text";
import type { Article } from "./article";

interface Row {
  readonly key: string;
}

/** A table of the rules, whose rows are named `family-key`. */
class Family<Kind extends Row> {
  constructor(
    private readonly family: string,
    private readonly rows: readonly Kind[],
  ) {}

  /** The articles on the rows at these places in the table. */
  at(...places: readonly (number | null | undefined)[]): string[] {
    return places.flatMap((place) => this.rows[place ?? -1] ?? []).map((row) => this.idOf(row));
  }

  where(test: (row: Kind, place: number) => unknown): string[] {
    return this.rows.filter(test).map((row) => this.idOf(row));
  }

  /** An article for each row. */
  write(body: (row: Kind, place: number) => Omit<Article, "id" | "name">): Article[] {
    return this.rows.map((row, place) => {
      const id = this.idOf(row);
      return { id, name: t(id, { count: 1 }), ...body(row, place) };
    });
  }

  private idOf({ key }: Kind): string {
    return `${this.family}-${key}`;
  }
}

export type Families = ReturnType<typeof familiesOf>;

export function familiesOf({ empire, city, siege }: game.Rules) {
  return {
    units: new Family("unit", empire.units),
    improvements: new Family("improvement", empire.improvements),
    parts: new Family("part", empire.parts),
    techs: new Family("tech", empire.techs),
    terrains: new Family("terrain", empire.terrains),
    resources: new Family("resource", empire.resources),
    governments: new Family("government", empire.governments),
    civilizations: new Family("civilization", empire.civilizations),
    buildings: new Family("building", city.buildings),
    houses: new Family("house", city.houses),
    goods: new Family("good", city.goods),
    walkers: new Family("walker", city.walkers),
    gods: new Family("god", city.gods),
    works: new Family("work", siege.works),
    troops: new Family("troop", siege.troops),
  };
}
