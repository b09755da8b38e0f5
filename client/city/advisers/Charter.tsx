import type { JSX } from "preact";
import { Grant } from "../../campaign";
import { askCity, revision, useAnswer } from "../../connection";
import type { city, game } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, EventLine } from "../../widgets";
import { inMenu } from "../build/tools";
import type { AtDesk } from "../desk";
import { buildingName } from "../names";
import { Picture } from "../Pictures";
import { Requests } from "./Emperor";
import { queryFor } from "./pages";

interface CharterProps extends AtDesk {
  readonly town: game.TownCard;
  readonly charter: game.CharterCard;
}

/** What the empire allows the town, and asks of it. */
export function Charter(props: CharterProps): JSX.Element {
  const { rules, allRules, desk, town, charter } = props;
  const crown = useAnswer(askCity, queryFor("emperor"), revision.value)?.answer;
  return (
    <>
      <section class="adviser-advice">
        {charter.terms.map((term) => (
          <EventLine key={term.id} tone="plain">
            {say(term)}
          </EventLine>
        ))}
      </section>
      <Grant rules={allRules} town={town} />
      <Routes onOpen={() => desk.consult("trade")} />
      {crown?.type === "emperor_report" && <Requests rules={rules} requests={crown.requests} />}
      <Withheld rules={rules} withheld={soonestFirst(allRules, charter.withheld)} />
    </>
  );
}

/** The rules list the technologies roughly as they come. What needs none comes before them. */
function soonestFirst(rules: game.Rules, withheld: readonly game.Awaited[]): game.Awaited[] {
  const techOf = ({ building }: game.Awaited) => rules.campaign.charter.unlocked_by[building] ?? -1;
  return withheld.toSorted((a, b) => techOf(a) - techOf(b));
}

function Routes({ onOpen }: { onOpen(): void }): JSX.Element | null {
  const trade = useAnswer(askCity, queryFor("trade"), revision.value)?.answer;
  if (trade?.type !== "trade_report" || trade.routes.length === 0) {
    return null;
  }
  return (
    <>
      <h3>{t("streets-trade-routes")}</h3>
      <div class="row-of">
        {trade.routes.map(({ partner: { name, open } }) => (
          <Button key={name} onClick={onOpen}>
            {t(open ? "town-route-open" : "town-route-offered", { city: name })}
          </Button>
        ))}
      </div>
    </>
  );
}

interface WithheldProps {
  readonly rules: city.Rules;
  readonly withheld: readonly game.Awaited[];
}

function Withheld({ rules, withheld }: WithheldProps): JSX.Element | null {
  const waiting = new Map<string, number[]>();
  for (const { building, waits_for } of withheld) {
    if (inMenu(rules.buildings[building])) {
      const need = say(waits_for);
      waiting.set(need, [...(waiting.get(need) ?? []), building]);
    }
  }
  if (waiting.size === 0) {
    return null;
  }
  return (
    <>
      <h3>{t("town-withheld")}</h3>
      <table class="ledger charter-withheld">
        <tbody>
          {[...waiting].map(([need, types]) => (
            <tr key={need}>
              <th scope="row">{need}</th>
              <td>
                {types.map((type) => (
                  <span key={type} class="streets-good">
                    <Picture rules={rules} type={type} size={28} />
                    {buildingName(rules, type)}
                  </span>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
