import laurels from "icon:laurels";
import type { ComponentChildren, JSX } from "preact";
import type { server } from "../generated/protocol";
import { EAST, SpriteIcon } from "../map";
import { t } from "../text";
import { Button, Icon } from "../widgets";
import { SANDBOX } from "./setup";
import { courseOf, seriesOf, siegeBriefing, siegeName } from "./sieges";

const COLOURS = { attack: "#c0392b", defence: "#2f62b8" } as const;

/** The army and the castle that head a briefing. A later scenario shows more of each. */
const ARMY = ["levy", "swordsman", "horseman", "siege_ballista", "catapult"];
const CASTLE = ["wooden_gate", "tower", "large_tower", "great_tower", "bastion"];

export interface SiegeChoices {
  readonly keys: readonly string[];
  readonly wins: readonly server.Win[];
}

interface SiegeOptionsProps {
  readonly choices: SiegeChoices;
  readonly chosen: string;
  /** The field for the seed. */
  readonly children: ComponentChildren;
  onChoose(key: string): void;
}

function isWon({ wins }: SiegeChoices, key: string): boolean {
  return wins.some(({ mission }) => mission === key);
}

/** The first scenario that is still to win, or else the sandbox. */
export function suggestedSiege(choices: SiegeChoices): string {
  return courseOf(choices.keys).find((key) => !isWon(choices, key)) ?? SANDBOX;
}

export function SiegeOptions(props: SiegeOptionsProps): JSX.Element {
  const { choices, chosen, children, onChoose } = props;
  const seriesFor = (side: string | undefined): string[] =>
    (side ? courseOf(choices.keys) : choices.keys).filter((key) => seriesOf(key) === side);
  const row = (key: string): JSX.Element => (
    <Button key={key} kind="row" pressed={key === chosen} onClick={() => onChoose(key)}>
      <span class="grow">{siegeName(key)}</span>
      {isWon(choices, key) && <Icon shape={laurels} label={t("setup-siege-won")} />}
    </Button>
  );
  const side = seriesOf(chosen);
  const series = seriesFor(side);
  const rank = side ? series.indexOf(chosen) + 1 : ARMY.length;

  return (
    <div class="city-options siege-scenarios">
      <nav aria-label={t("setup-sieges")}>
        <h3>{t("setup-series-attack")}</h3>
        {seriesFor("attack").map(row)}
        <h3>{t("setup-series-defence")}</h3>
        {seriesFor("defence").map(row)}
        <h3>{t("setup-open-play")}</h3>
        {seriesFor(undefined).map(row)}
      </nav>
      <article class="mission-letter">
        <Vignette rank={rank} />
        <h2>{siegeName(chosen)}</h2>
        {side && <p class="faint">{t(`setup-aim-${side}`, { rank, count: series.length })}</p>}
        {siegeBriefing(chosen).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <div class="options">{children}</div>
      </article>
    </div>
  );
}

function Vignette({ rank }: { readonly rank: number }): JSX.Element {
  const { attack, defence } = COLOURS;
  return (
    <div class="siege-vignette">
      {ARMY.slice(0, rank)
        .reverse()
        .map((key) => (
          <SpriteIcon key={key} name={`troop/${key}`} facing={EAST} colour={attack} size={64} />
        ))}
      <span class="grow" />
      <SpriteIcon
        name={`building/${CASTLE[rank - 1] ?? CASTLE.at(-1)}`}
        frame={0}
        colour={defence}
        size={120}
      />
      <SpriteIcon name="building/keep" frame={0} colour={defence} size={150} />
    </div>
  );
}
