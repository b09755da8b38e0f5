import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { WorldGuide } from "../../guide/WorldGuide";
import { advice } from "../../settings/preferences";
import { t } from "../../text";
import { Button, Panel } from "../../widgets";
import { ownCities, unitsAwaitingOrders } from "../places";
import { type AtTable, openCity, selectedUnit, type Table } from "../seat";

/** A player who has got this far knows the first steps. */
const LAST_TURN = 14;

const understood = signal<readonly string[]>([]);

/** Each hint's message, and whether it suits this moment. The first that does is shown. */
function hintsFor(table: Table): Record<string, boolean | undefined> {
  const { rules, snapshot, towns } = table;
  const kind = rules.units[selectedUnit(table)?.type ?? -1];
  const city = openCity(table);
  const settled = ownCities(snapshot).length > 0;
  const studying = snapshot.realm.research !== null;
  const unitsDone = unitsAwaitingOrders(snapshot).length === 0;
  return {
    "hint-found": !settled && kind?.founds_cities,
    "hint-build": city && !city.own?.building,
    "hint-streets": city && towns.length > 0,
    "hint-tiles": city !== undefined,
    "hint-research": !city && settled && !studying,
    "hint-work": settled && kind?.works,
    "hint-move": kind !== undefined,
    "hint-end-turn": !city && unitsDone && snapshot.turn === 0,
    "hint-borders": !city && settled && snapshot.turn > 0,
  };
}

function silence(): void {
  advice.value = false;
}

export function Hint({ table }: AtTable): JSX.Element | null {
  if (table.guide) {
    return <WorldGuide table={table} card={table.guide} />;
  }
  const { turn, winner } = table.snapshot;
  const suitable = Object.entries(hintsFor(table)).filter(([, suits]) => suits);
  const id = suitable.map(([each]) => each).find((each) => !understood.value.includes(each));
  if (!id || !advice.value || turn > LAST_TURN || winner) {
    return null;
  }
  const dismiss = (): void => {
    understood.value = [...understood.value, id];
  };
  return (
    <Panel surface="parchment" class="hint" label={t("hints")}>
      <p>{t(id)}</p>
      <small class="row-of">
        <Button kind="quiet" onClick={silence}>
          {t("hints-off")}
        </Button>
        <Button onClick={dismiss}>{t("hints-next")}</Button>
      </small>
    </Panel>
  );
}
