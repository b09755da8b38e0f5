import goIcon from "icon:boot-prints";
import bombardIcon from "icon:catapult";
import attackIcon from "icon:gladius";
import defenceIcon from "icon:roman-shield";
import stackIcon from "icon:three-friends";
import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Icon, Panel, Tip, useHotkeys } from "../../widgets";
import { partyOf, sendTo } from "../actions";
import { keyOf, unitName } from "../names";
import { stepFrom, unitsAt } from "../places";
import { tilePoint } from "../scene";
import type { AtTable } from "../seat";
import { STEP_KEYS } from "./looks";
import { Orders } from "./Orders";
import { Health, Portrait } from "./Portrait";
import { activityText, Roster } from "./Roster";

interface UnitProps extends AtTable {
  readonly unit: empire.UnitMarker;
}

export function UnitPanel({ table, unit }: UnitProps): JSX.Element {
  const { rules, snapshot, seat } = table;
  const stack = unitsAt(snapshot, unit.at);
  const health = { health: unit.hit_points, most: unit.most_hit_points };
  const steps = STEP_KEYS.map(([step, key]) => [
    key,
    () => sendTo(table, stepFrom(snapshot, unit.at, step)),
  ]);
  useHotkeys({
    ...Object.fromEntries(steps),
    centre: () => seat.camera.glideTo(tilePoint(unit.at)),
    cancel: () => seat.select(seat.aim.value ? unit : undefined),
  });

  function toggleStack(): void {
    seat.stacked.value = !seat.stacked.value;
  }

  return (
    <Panel class="unit-panel at-bottom" label={t("squad-panel")}>
      {stack.length > 1 && (
        <div class="stack">
          <Roster
            world={table}
            units={stack}
            chosen={partyOf(table)}
            onChoose={(other) => seat.select(other)}
          />
          <Button
            icon={stackIcon}
            hotkey="stack"
            tip={t("squad-stack-tip")}
            pressed={seat.stacked.value}
            onClick={toggleStack}
          >
            {t("squad-stack")}
          </Button>
        </div>
      )}
      <div class="row-of">
        <Portrait world={table} type={unit.type} owner={unit.owner} size={68} />
        <div class="unit-facts">
          <h2>{unitName(rules, unit.type)}</h2>
          <Tip class="row-of" tip={t("squad-about-health", health)}>
            <Health unit={unit} />
            <small class="faint">{t(`rank-${keyOf(rules.ranks, unit.rank)}`)}</small>
          </Tip>
          <Strengths table={table} unit={unit} />
          <small class="faint">{activityText(unit)}</small>
        </div>
        <Orders table={table} unit={unit} />
      </div>
    </Panel>
  );
}

function Berths({ table: { rules, snapshot }, unit }: UnitProps): JSX.Element | null {
  const room = rules.units[unit.type]?.capacity ?? 0;
  const aboard = snapshot.units.filter(({ own }) => own?.carrier === unit.id).length;
  if (room === 0) {
    return null;
  }
  return (
    <Tip class="amount" tip={t("squad-about-berths")}>
      <Icon shape={stackIcon} label={t("squad-berths")} class="faint" />
      {aboard}/{room}
    </Tip>
  );
}

function Strengths({ table, unit }: UnitProps): JSX.Element {
  const { rules } = table;
  const { attack = 0, defence = 0, bombard = 0 } = rules.units[unit.type] ?? {};
  const steps = rules.land.road_steps_per_move;
  const left = (unit.own?.moves ?? 0) / steps;
  const moves = (unit.own?.full_moves ?? 0) / steps;
  const figures = [
    { icon: attackIcon, name: "attack", value: attack },
    { icon: defenceIcon, name: "defence", value: defence },
    { icon: bombardIcon, name: "bombard", value: bombard },
    { icon: goIcon, name: "moves", value: t("squad-moves-left", { left, moves }) },
  ];
  return (
    <div class="row-of">
      {figures
        .filter(({ value }) => value !== 0)
        .map(({ icon, name, value }) => (
          <Tip key={name} class="amount" tip={t(`squad-about-${name}`, { steps })}>
            <Icon shape={icon} label={t(`squad-${name}`)} class="faint" />
            {value}
          </Tip>
        ))}
      <Berths table={table} unit={unit} />
    </div>
  );
}
