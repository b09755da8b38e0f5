import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button } from "../../widgets";
import { unitName } from "../names";
import type { World } from "../scene";
import { Health, Portrait } from "./Portrait";

interface RosterProps {
  readonly world: World;
  readonly units: readonly empire.UnitMarker[];
  readonly chosen?: readonly number[];
  onChoose(unit: empire.UnitMarker): void;
}

/** The units on one tile, to pick from. */
export function Roster({ world, units, chosen = [], onChoose }: RosterProps): JSX.Element {
  return (
    <div class="roster">
      {units.map((unit) => (
        <Button
          key={unit.id}
          kind="tile"
          class={unit.own?.needs_orders ? undefined : "busy"}
          label={unitName(world.rules, unit.type)}
          tip={activityText(unit)}
          pressed={chosen.includes(unit.id)}
          onClick={() => onChoose(unit)}
        >
          <Portrait world={world} type={unit.type} owner={unit.owner} size={34} />
          <Health unit={unit} />
        </Button>
      ))}
    </div>
  );
}

export function activityText({ own }: empire.UnitMarker): string {
  if (own?.activity === "working" && own.job) {
    return t("squad-working", { job: t(`order-${own.job}`), turns: own.turns_of_work ?? 0 });
  }
  if (own && own.duty !== "none") {
    return t(`squad-duty-${own.duty}`);
  }
  if (own && own.carrier !== null) {
    return t("squad-aboard");
  }
  const spent = own?.activity === "idle" && !own.needs_orders;
  return spent ? t("squad-spent") : t(`activity-${own?.activity ?? "idle"}`);
}
