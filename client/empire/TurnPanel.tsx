import unitIcon from "icon:centurion-helmet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Button, Panel, useHotkeys } from "../widgets";
import { endTurn } from "./actions";
import { MEASURES } from "./measures";
import { ownCities, unitsAwaitingOrders } from "./places";
import type { AtTable, Table } from "./seat";

interface Duty {
  readonly icon: string;
  readonly text: string;
  attend(): void;
}

/** What still needs the player this turn, most pressing first. */
function dutiesOf({ snapshot, seat }: Table): Duty[] {
  const cities = ownCities(snapshot);
  const idle = cities.filter(({ own }) => own?.building === null);
  const [city] = idle;
  const { research, choices } = snapshot.realm;
  const waiting = unitsAwaitingOrders(snapshot).length;
  const duties: Duty[] = [];
  if (city) {
    const text = t("duty-build", { city: city.name, count: idle.length });
    duties.push({ icon: MEASURES.shields.icon, text, attend: () => seat.openCity(city) });
  }
  if (!research && choices.length > 0 && cities.length > 0) {
    const text = t("duty-research");
    duties.push({ icon: MEASURES.science.icon, text, attend: () => seat.show("research") });
  }
  if (waiting > 0) {
    const text = t("duty-units", { count: waiting });
    duties.push({ icon: unitIcon, text, attend: () => seat.selectNext(snapshot) });
  }
  return duties;
}

export function TurnPanel({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const [ending, setEnding] = useState(false);
  const playing = snapshot.my_turn && snapshot.winner === null;
  const duties = playing ? dutiesOf(table) : [];

  async function end(): Promise<void> {
    if (playing && !ending) {
      setEnding(true);
      await endTurn(seat, snapshot);
      setEnding(false);
    }
  }

  function showEnding(): void {
    seat.endingSeen.value = false;
  }

  // In a campaign, Enter belongs to an open city's streets.
  const entersStreets = table.towns.some(({ city }) => city === seat.city.value);
  useHotkeys({
    Enter: entersStreets ? undefined : (duties[0]?.attend ?? end),
    "Shift+Enter": end,
    n: () => seat.selectNext(snapshot),
  });

  return (
    <Panel class="turn-panel at-bottom" label={t("turn-panel")}>
      {duties.map(({ icon, text, attend }) => (
        <Button key={icon} kind="row" icon={icon} onClick={attend}>
          {text}
        </Button>
      ))}
      {playing ? (
        <Button
          kind={duties.length === 0 ? "primary" : "plain"}
          class="end-turn"
          tip={t(duties.length === 0 ? "turn-end-tip" : "turn-end-early-tip")}
          disabled={ending}
          onClick={end}
        >
          {t("turn-end")}
        </Button>
      ) : (
        <Button kind="primary" class="end-turn" onClick={showEnding}>
          {t("turn-result")}
        </Button>
      )}
    </Panel>
  );
}
