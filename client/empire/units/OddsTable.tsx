import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { numberText, say, t } from "../../text";
import { Meter } from "../../widgets";
import { Nation } from "../measures";
import { unitName } from "../names";
import type { World } from "../scene";
import { Health, Portrait } from "./Portrait";

interface OddsProps {
  readonly world: World;
  readonly odds: empire.Odds;
}

export function OddsTable({ world, odds }: OddsProps): JSX.Element {
  const chance = t(odds.siege ? "odds-siege" : "odds-chance", { percent: odds.win_percent });
  return (
    <div class="odds">
      <h4>{chance}</h4>
      <Meter label={chance} value={odds.win_percent} most={100} colour="var(--good)" />
      <Side world={world} id={odds.attacker} figure={t("squad-attack")} strength={odds.attack} />
      <Side world={world} id={odds.defender} figure={t("squad-defence")} strength={odds.defence} />
      <ul class="faint">
        {odds.bonuses.map(say).map((bonus) => (
          <li key={bonus}>{bonus}</li>
        ))}
      </ul>
    </div>
  );
}

interface SideProps {
  readonly world: World;
  readonly id: number;
  readonly figure: string;
  /** In hundredths. */
  readonly strength: number;
}

function Side({ world, id, figure, strength }: SideProps): JSX.Element | null {
  const unit = world.snapshot.units.find((each) => each.id === id);
  if (!unit) {
    return null;
  }
  return (
    <div class="row-of">
      <Portrait world={world} type={unit.type} owner={unit.owner} size={40} />
      <div class="grow">
        <p>
          <b>{unitName(world.rules, unit.type)}</b> <Health unit={unit} />
        </p>
        <Nation world={world} player={unit.owner} />
      </div>
      <span>
        <span class="faint">{figure}</span> <b>{numberText(strength / 100)}</b>
      </span>
    </div>
  );
}
