import luxury from "icon:amphora";
import shields from "icon:flat-hammer";
import culture from "icon:lyre";
import science from "icon:scroll-unfurled";
import food from "icon:shiny-apple";
import gold from "icon:two-coins";
import type { ComponentChildren, JSX } from "preact";
import type { base, empire } from "../generated/protocol";
import { say, t } from "../text";
import { Icon } from "../widgets";
import { playerName } from "./names";
import { playerColour, type World } from "./scene";

/** The things that an empire counts, each with one sign and one colour wherever it appears. */
export const MEASURES = {
  food: { icon: food, colour: "var(--food)" },
  shields: { icon: shields, colour: "var(--shields)" },
  commerce: { icon: gold, colour: "var(--gold)" },
  gold: { icon: gold, colour: "var(--gold)" },
  science: { icon: science, colour: "var(--science)" },
  luxury: { icon: luxury, colour: "var(--bad)" },
  culture: { icon: culture, colour: "var(--culture)" },
} as const;

export type Measure = keyof typeof MEASURES;

export const YIELDS = ["food", "shields", "commerce"] as const;

interface AmountProps {
  readonly of: Measure;
  readonly children?: ComponentChildren;
}

export function Amount({ of, children }: AmountProps): JSX.Element {
  return (
    <span class="amount">
      <span style={{ color: MEASURES[of].colour }}>
        <Icon shape={MEASURES[of].icon} label={t(`measure-${of}`)} />
      </span>
      {children}
    </span>
  );
}

export function Yields({ of }: { readonly of: empire.Yield }): JSX.Element {
  return (
    <span class="row-of">
      {YIELDS.map((measure) => (
        <Amount key={measure} of={measure}>
          {of[measure]}
        </Amount>
      ))}
    </span>
  );
}

interface ReasonsProps {
  readonly title?: string;
  readonly lines: readonly base.Message[];
}

/** What the engine says that a number is made of. */
export function Reasons({ title, lines }: ReasonsProps): JSX.Element {
  return (
    <>
      {title && <h4>{title}</h4>}
      {lines.map((line) => (
        <p key={line}>{say(line)}</p>
      ))}
    </>
  );
}

interface NationProps {
  readonly world: World;
  readonly player: number;
  /** In place of the bare name. */
  readonly text?: string;
}

/** A player's name beside their colour. */
export function Nation({ world, player, text }: NationProps): JSX.Element {
  return (
    <span class="nation" style={{ "--colour": playerColour(world, player) }}>
      {text ?? playerName(world, player)}
    </span>
  );
}
