import type { JSX } from "preact";
import { askAssault, useAnswer } from "../../connection";
import type { game } from "../../generated/protocol";
import { say, t } from "../../text";
import { Fact, Facts, Meter } from "../../widgets";
import "../style/town.css";

/** G-SIEGE-3: the odds and likely losses of an assault. */
export function Estimate({ order }: { readonly order: game.AssaultOrder }): JSX.Element {
  const asked = useAnswer(askAssault, order);
  if (!asked?.answer) {
    return (
      <p class="siege-estimate faint">
        {asked?.refusal ? say(asked.refusal) : t("assault-estimating")}
      </p>
    );
  }
  const { sieges, win_percent, attackers, defenders, townsmen } = asked.answer;
  const chance = t("assault-chance", { percent: win_percent });
  return (
    <div class="siege-estimate">
      <h4>{chance}</h4>
      <Meter label={chance} value={win_percent} most={100} colour="var(--good)" />
      <Losses title={t("assault-our-losses")} side={attackers} />
      <Losses title={t("assault-their-losses")} side={defenders} />
      {townsmen > 0 && <p>{t("assault-townsmen", { men: townsmen })}</p>}
      <p class="faint">{t("assault-method", { sieges })}</p>
    </div>
  );
}

function Losses({ title, side }: { title: string; side: game.Prospects }): JSX.Element {
  return (
    <Facts>
      <Fact name={title}>{t("assault-units-lost", { lost: side.units_lost, of: side.units })}</Fact>
      <Fact name="">
        <span class="faint">
          {t("assault-health-lost", { lost: side.hit_points_lost, of: side.hit_points })}
        </span>
      </Fact>
    </Facts>
  );
}
