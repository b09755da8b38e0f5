import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Fact, Facts } from "../../widgets";
import { Nation } from "../measures";
import { playerName } from "../names";
import type { CityProps } from "./use-city-panel";

/** The engine counts chances out of 100,000. */
const PARTS_IN_A_PERCENT = 1000;

export function worstRisk({ flip_risks }: empire.CityAffairs): empire.FlipRisk | undefined {
  return flip_risks.toSorted((a, b) => b.most - a.most)[0];
}

/** E-CULT-7: a range, since the city's history is hidden. */
export function riskText(risk: empire.FlipRisk | undefined): string {
  if (!risk) {
    return "–";
  }
  const [least, most] = [risk.least / PARTS_IN_A_PERCENT, risk.most / PARTS_IN_A_PERCENT];
  return t("loyalty-range", { least, most });
}

/** The foreigners in a city, and the chance that it goes over to a rival. */
export function Loyalty({ table, city: { marker, panel } }: CityProps): JSX.Element | null {
  const nations = panel.citizens
    .map(({ nation }) => nation)
    .filter((each) => each !== marker.owner);
  const risks = marker.own?.flip_risks ?? [];
  if (nations.length + risks.length === 0) {
    return null;
  }
  return (
    <Facts>
      {[...new Set(nations)].map((nation) => (
        <Fact
          key={`people ${nation}`}
          name={
            <Nation
              world={table}
              player={nation}
              text={t("loyalty-nationals", { rival: playerName(table, nation) })}
            />
          }
          tip={t("loyalty-nationals-tip")}
        >
          {nations.filter((each) => each === nation).length}
        </Fact>
      ))}
      {risks.map((risk) => (
        <Fact
          key={risk.rival}
          name={t("loyalty-defects", { rival: playerName(table, risk.rival) })}
          tip={t("loyalty-risk-tip")}
        >
          <span class="bad">{riskText(risk)}</span>
        </Fact>
      ))}
    </Facts>
  );
}
