import goIcon from "icon:boot-prints";
import roadToIcon from "icon:path-distance";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askEmpire, showRefusal, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { say, t } from "../../text";
import { type Action, Button, Confirm, useHotkeys } from "../../widgets";
import { command, partyOf } from "../actions";
import { Amount } from "../measures";
import { turnsText, unitName } from "../names";
import type { AtTable } from "../seat";
import { lookOf } from "./looks";

export function Orders({ table, unit }: AtTable & { unit: empire.UnitMarker }): JSX.Element {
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
      showRefusal(refusal);
    } else if (order.type === "disband") {
      setDisbanding(order);
    } else {
      command(table, "units" in order ? { ...order, units: partyOf(table) } : order);
    }
  }

  const aimButton = (aim: "go" | "road_to", icon: string, hotkey: Action) => (
    <Button
      kind="tile"
      icon={icon}
      hotkey={hotkey}
      tip={t(`order-tip-${aim}`)}
      pressed={seat.aim.value === aim}
      onClick={() => seat.toggleAim(aim)}
    >
      {t(`order-${aim}`)}
    </Button>
  );
  const buttons = (minor: boolean) =>
    offered?.orders
      .filter((choice) => (lookOf(choice.command).place === "minor") === minor)
      .map((choice) => (
        <OrderButton key={lookOf(choice.command).name} choice={choice} give={() => give(choice)} />
      ));

  return (
    <>
      <div class="orders">
        {aimButton("go", goIcon, "go")}
        {buttons(false)}
        {rules.units[unit.type]?.works && aimButton("road_to", roadToIcon, "road-to")}
      </div>
      <div class="minor-orders">{buttons(true)}</div>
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
    </>
  );
}

interface OrderButtonProps {
  readonly choice: empire.OrderChoice;
  give(): void;
}

function OrderButton({ choice, give }: OrderButtonProps): JSX.Element | null {
  const { name, icon, hotkey, place } = lookOf(choice.command);
  // The key of an order that is barred says why, where the button would stay silent.
  useHotkeys(hotkey ? { [hotkey]: give } : {});
  if (place === "rare" && choice.refusal && choice.gold === null) {
    return null;
  }
  const tip = (
    <>
      <p>{t(`order-tip-${name}`)}</p>
      {choice.turns !== null && <b>{turnsText(choice.turns)}</b>}
      {choice.gold !== null && <Amount of="gold">{choice.gold}</Amount>}
    </>
  );
  const text = t(`order-${name}`);
  return (
    <Button
      kind="tile"
      icon={icon}
      label={place === "minor" ? text : undefined}
      hotkey={hotkey}
      tip={tip}
      disabled={choice.refusal ? say(choice.refusal) : false}
      onClick={give}
    >
      {place !== "minor" && text}
    </Button>
  );
}
