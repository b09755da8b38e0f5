import goIcon from "icon:boot-prints";
import bombardIcon from "icon:catapult";
import attackIcon from "icon:gladius";
import defenceIcon from "icon:roman-shield";
import stackIcon from "icon:three-friends";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Confirm, Icon, Panel, Tip, toast, useHotkeys } from "../../widgets";
import { command, partyOf, sendTo } from "../actions";
import { Amount } from "../measures";
import { keyOf, turnsText, unitName } from "../names";
import { stepFrom, unitsAt } from "../places";
import { tilePoint } from "../scene";
import type { AtTable } from "../seat";
import { lookOf, STEP_KEYS } from "./orders";
import { activityText, Health, Portrait, Roster } from "./Portrait";

interface UnitProps extends AtTable {
  readonly unit: empire.UnitMarker;
}

export function UnitPanel({ table, unit }: UnitProps): JSX.Element {
  const { rules, snapshot, seat } = table;
  const stack = unitsAt(snapshot, unit.at);
  const steps = STEP_KEYS.flatMap(([step, ...keys]) =>
    keys.map((key) => [key, () => sendTo(table, stepFrom(snapshot, unit.at, step))]),
  );
  useHotkeys({
    ...Object.fromEntries(steps),
    c: () => seat.camera.glideTo(tilePoint(unit.at)),
    Escape: () => seat.select(seat.aiming.value ? unit : undefined),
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
            hotkey="j"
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
          <div class="row-of">
            <Health unit={unit} />
            <small class="faint">{t(`rank-${keyOf(rules.ranks, unit.rank)}`)}</small>
          </div>
          <Strengths table={table} unit={unit} />
          <small class="faint">{activityText(unit)}</small>
        </div>
        <Orders table={table} unit={unit} />
      </div>
    </Panel>
  );
}

function Strengths({ table: { rules }, unit }: UnitProps): JSX.Element {
  const { attack = 0, defence = 0, bombard = 0, moves = 0 } = rules.units[unit.type] ?? {};
  const left = (unit.own?.moves ?? 0) / rules.land.road_steps_per_move;
  const figures = [
    { icon: attackIcon, name: t("squad-attack"), value: attack },
    { icon: defenceIcon, name: t("squad-defence"), value: defence },
    { icon: bombardIcon, name: t("squad-bombard"), value: bombard },
    { icon: goIcon, name: t("squad-moves"), value: t("squad-moves-left", { left, moves }) },
  ];
  return (
    <div class="row-of">
      {figures
        .filter(({ value }) => value !== 0)
        .map(({ icon, name, value }) => (
          <Tip key={name} class="amount" tip={name}>
            <Icon shape={icon} label={name} class="faint" />
            {value}
          </Tip>
        ))}
    </div>
  );
}

function Orders({ table, unit }: UnitProps): JSX.Element {
  const { rules, snapshot, seat } = table;
  const [disbanding, setDisbanding] = useState<empire.Command>();
  const answer = useAnswer(askEmpire, { type: "orders_query", unit: unit.id }, snapshot)?.answer;
  const offered = answer?.type === "unit_orders" ? answer : undefined;

  function give({ command: order, refusal }: empire.OrderChoice): void {
    // The last unit's buttons stay up for the moment that the next one's take to arrive.
    if (offered?.unit !== unit.id) {
      return;
    }
    if (refusal) {
      toast(say(refusal), "bad");
    } else if (order.type === "disband") {
      setDisbanding(order);
    } else {
      command(table, "units" in order ? { ...order, units: partyOf(table) } : order);
    }
  }

  function toggleAim(): void {
    seat.aiming.value = !seat.aiming.value;
  }

  return (
    <div class="orders" aria-busy={offered?.unit !== unit.id}>
      <Button
        kind="tile"
        icon={goIcon}
        hotkey="g"
        tip={t("order-tip-go")}
        pressed={seat.aiming.value}
        onClick={toggleAim}
      >
        {t("order-go")}
      </Button>
      {offered?.orders.map((choice) => (
        <OrderButton key={lookOf(choice.command).name} choice={choice} give={() => give(choice)} />
      ))}
      {disbanding && (
        <Confirm
          title={t("order-disband")}
          verb={t("order-disband")}
          onConfirm={() => command(table, disbanding)}
          onClose={() => setDisbanding(undefined)}
        >
          <p>{t("squad-disband-warning", { unit: unitName(rules, unit.type) })}</p>
        </Confirm>
      )}
    </div>
  );
}

interface OrderButtonProps {
  readonly choice: empire.OrderChoice;
  give(): void;
}

function OrderButton({ choice, give }: OrderButtonProps): JSX.Element {
  const { name, icon, hotkey } = lookOf(choice.command);
  // The key of an order that is barred says why, where the button would stay silent.
  useHotkeys(hotkey ? { [hotkey]: give } : {});
  const tip = (
    <>
      <p>{t(`order-tip-${name}`)}</p>
      {choice.turns !== null && <b>{turnsText(choice.turns)}</b>}
      {choice.gold !== null && <Amount of="gold">{choice.gold}</Amount>}
    </>
  );
  return (
    <Button
      kind="tile"
      icon={icon}
      hotkey={hotkey}
      tip={tip}
      disabled={choice.refusal ? say(choice.refusal) : false}
      onClick={give}
    >
      {t(`order-${name}`)}
    </Button>
  );
}
