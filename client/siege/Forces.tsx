import type { JSX } from "preact";
import type { siege } from "../generated/protocol";
import { SpriteIcon } from "../map";
import { numberText, t } from "../text";
import { Meter } from "../widgets";

/** The frame of a troop who stands facing south-west. */
const PORTRAIT = 30;

export interface Force {
  readonly name: string;
  readonly colour: string;
  readonly tallies: readonly siege.Tally[];
}

export function totalOf(force: Force, figure: "alive" | "count"): number {
  return force.tallies.reduce((sum, tally) => sum + tally[figure], 0);
}

interface ForceListProps {
  readonly rules: siege.Rules;
  readonly force: Force;
}

/** One side's troops by kind, with how many still stand. */
export function ForceList({ rules, force }: ForceListProps): JSX.Element {
  return (
    <section class="siege-force" aria-label={force.name}>
      <h3>{force.name}</h3>
      {force.tallies.length === 0 && <p class="faint">{t("siege-nobody")}</p>}
      {force.tallies.map(({ kind, alive, count }) => {
        const key = rules.troops[kind]?.key;
        const name = t(`troop-${key}`, { count });
        return (
          <div key={kind} class="siege-tally">
            <SpriteIcon name={`troop/${key}`} frame={PORTRAIT} colour={force.colour} size={32} />
            <span>{name}</span>
            <span class="siege-count">
              {numberText(alive)} <span class="faint">/ {numberText(count)}</span>
            </span>
            <Meter label={name} value={alive} most={count} colour={force.colour} />
          </div>
        );
      })}
    </section>
  );
}
