import rallyIcon from "icon:flying-flag";
import hurryIcon from "icon:sprint";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { say, signedText, t } from "../../text";
import { Button, Confirm, Meter, Panel, SIGNS, Tip } from "../../widgets";
import { Amount, MEASURES, Reasons } from "../measures";
import { itemName, turnsText } from "../names";
import { Exodus } from "../towns/Exodus";
import { ItemPicture, ItemTip } from "./items";
import type { CityProps } from "./use-city-panel";

export function BuildPanel(props: CityProps): JSX.Element {
  const { table, city } = props;
  const { building, queue } = city.panel;
  const costs = [building, ...queue].map((work) => citizensFor(table.rules, work?.item));
  return (
    <Panel title={t("build")} surface="parchment" class="build-panel">
      <Progress {...props} />
      <Exodus table={table} city={city.marker.id} citizens={Math.max(...costs)} />
      <div class="row-of">
        <Hurry {...props} />
        <Rally {...props} />
      </div>
      {queue.length > 0 && <Queue {...props} />}
      <Choices {...props} />
    </Panel>
  );
}

function citizensFor(rules: empire.Rules, item: empire.Item | undefined): number {
  return item?.type === "unit_item" ? (rules.units[item.unit]?.citizens ?? 0) : 0;
}

function Progress({ table: { rules }, city: { panel } }: CityProps): JSX.Element {
  const { building, forecast, shields } = panel;
  const cost = building?.cost ?? 0;
  return (
    <Tip
      class="gauge"
      tip={<Reasons title={t("measure-shields")} lines={panel.breakdown.shields} />}
    >
      <span class="gauge-head">
        {building ? (
          <b>{itemName(rules, building.item)}</b>
        ) : (
          <b class="bad">{t("build-nothing")}</b>
        )}
        {building && cost > 0 && <span>{turnsText(building.turns)}</span>}
      </span>
      <Meter
        label={t("measure-shields")}
        value={cost && shields}
        coming={cost && forecast.shields}
        most={cost}
        colour={MEASURES.shields.colour}
      />
      <span class="gauge-head">
        <Amount of="shields">{t("city-per-turn", { amount: signedText(forecast.shields) })}</Amount>
        <span class="faint">
          {cost > 0 ? t("city-of", { have: shields, need: cost }) : t("build-stock", { shields })}
        </span>
      </span>
    </Tip>
  );
}

function Hurry({ table, city: { marker, panel } }: CityProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { gold = 0, citizens = 0 } = panel.hurry ?? {};
  const hurry = () => orderEmpire({ type: "hurry", city: marker.id });
  const price = citizens > 0 ? t("hurry-citizens", { citizens }) : t("hurry-gold", { gold });
  return (
    <>
      <Button
        class="grow"
        icon={hurryIcon}
        hotkey="hurry"
        tip={t("hurry-tip")}
        disabled={panel.cannot_hurry ? say(panel.cannot_hurry) : false}
        onClick={citizens > 0 ? () => setAsking(true) : hurry}
      >
        {panel.hurry ? price : t("hurry")}
      </Button>
      {asking && (
        <Confirm
          title={t("hurry")}
          verb={t("hurry-force")}
          onConfirm={hurry}
          onClose={() => setAsking(false)}
        >
          <p>{t("hurry-warning", { citizens })}</p>
          <Exodus table={table} city={marker.id} citizens={citizens} />
        </Confirm>
      )}
    </>
  );
}

function Rally({ table: { seat }, city: { marker, panel } }: CityProps): JSX.Element {
  const clear = () => orderEmpire({ type: "set_rally", city: marker.id, at: null });
  return (
    <Button
      icon={rallyIcon}
      hotkey="rally"
      tip={t(panel.rally ? "rally-clear-tip" : "rally-tip")}
      pressed={panel.rally !== null || seat.aim.value === "rally"}
      onClick={panel.rally ? clear : () => seat.toggleAim("rally")}
    >
      {t("rally")}
    </Button>
  );
}

function Queue({ table, city: { marker, panel } }: CityProps): JSX.Element {
  const queued = panel.queue.map(({ item }) => item);
  const set = (items: empire.Item[]) => orderEmpire({ type: "set_queue", city: marker.id, items });
  return (
    <ol class="build-queue" aria-label={t("queue")}>
      {panel.queue.map(({ item, turns }, place) => {
        const name = itemName(table.rules, item);
        const others = queued.toSpliced(place, 1);
        return (
          <li key={place}>
            <span class="grow">{t("queue-then", { item: name })}</span>
            <Tip tip={t("queue-turns-tip")}>
              <small class="faint">{turnsText(turns)}</small>
            </Tip>
            <Button
              kind="quiet"
              icon={SIGNS.up}
              label={t("queue-sooner", { item: name })}
              disabled={place === 0}
              onClick={() => set(others.toSpliced(place - 1, 0, item))}
            />
            <Button
              kind="quiet"
              icon={SIGNS.cross}
              label={t("queue-remove", { item: name })}
              onClick={() => set(others)}
            />
          </li>
        );
      })}
    </ol>
  );
}

function Choices({ table, city: { marker, panel } }: CityProps): JSX.Element {
  const city = marker.id;
  const build = (item: empire.Item) => orderEmpire({ type: "build", city, item });
  const enqueue = (item: empire.Item) =>
    orderEmpire({
      type: "set_queue",
      city,
      items: [...panel.queue.map((each) => each.item), item],
    });
  return (
    <ul class="build-list" aria-label={t("build-list")}>
      {panel.choices.map(({ item, cost, turns }) => (
        <li key={JSON.stringify(item)}>
          <Button
            kind="row"
            tip={<ItemTip world={table} item={item} />}
            pressed={JSON.stringify(item) === JSON.stringify(panel.building?.item)}
            onClick={() => build(item)}
          >
            <ItemPicture world={table} item={item} size={28} />
            <span class="grow">{itemName(table.rules, item)}</span>
            {cost > 0 && (
              <>
                <Amount of="shields">{cost}</Amount>
                <small class="faint turns">{turnsText(turns)}</small>
              </>
            )}
          </Button>
          <Button
            kind="quiet"
            icon={SIGNS.plus}
            label={t("queue-add", { item: itemName(table.rules, item) })}
            onClick={() => (panel.building ? enqueue(item) : build(item))}
          />
        </li>
      ))}
    </ul>
  );
}
