import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, say, t } from "../../text";
import { Button, Stepper, Tip } from "../../widgets";
import { goodName, shareText } from "../names";
import { Good } from "../Pictures";
import { Gauge } from "./Gauge";

const NEXT_ORDER: Readonly<Record<city.StoreOrder, city.StoreOrder>> = {
  accept: "get",
  get: "refuse",
  refuse: "accept",
};

interface BuildingProps {
  readonly rules: city.Rules;
  readonly id: number;
}

interface StoreProps extends BuildingProps {
  readonly store: city.StoreDetails;
}

export function StoreOrders(props: StoreProps): JSX.Element {
  const { id, store } = props;
  const { lines, loads, capacity, emptying } = store;
  async function orderAll(order: city.StoreOrder): Promise<void> {
    for (const { good } of lines) {
      await orderCity({ type: "order_store", store: id, good, order });
    }
  }
  const refusing = lines.every(({ order }) => order === "refuse");
  return (
    <>
      <Gauge
        label={t("streets-loads-held")}
        value={loads}
        most={capacity}
        colour="var(--gold)"
        text={shareText(loads, capacity)}
      />
      <div class="row-of streets-compact">
        <Button class="grow" onClick={() => orderAll(refusing ? "accept" : "refuse")}>
          {t(refusing ? "streets-accept-all" : "streets-refuse-all")}
        </Button>
        <Button
          class="grow"
          pressed={emptying}
          tip={t("streets-empty-tip")}
          onClick={() => orderCity({ type: "empty_store", store: id, emptying: !emptying })}
        >
          {t("streets-empty")}
        </Button>
      </div>
      <table class="ledger streets-compact">
        <thead>
          <tr>
            <td />
            <th class="number">{t("streets-loads-held")}</th>
            <th class="streets-middle">{t("streets-order")}</th>
            <th class="streets-middle">{t("streets-limit")}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <StoreRow key={line.good} {...props} line={line} />
          ))}
        </tbody>
      </table>
    </>
  );
}

function StoreRow(props: StoreProps & { readonly line: city.StoreLine }): JSX.Element {
  const { rules, id: store, line } = props;
  const { capacity } = props.store;
  const { good, units, order } = line;
  const limit = line.limit ?? capacity;
  const bay = rules.supply.bay_loads;
  function setLimit(wanted: number): void {
    // A limit moves by a warehouse's bay at a time, and by single loads below that.
    const loads = limit <= bay && wanted < limit ? limit - 1 : wanted;
    orderCity({ type: "limit_store", store, good, loads: loads < capacity ? loads : null });
  }
  return (
    <tr aria-label={goodName(rules, good)}>
      <th scope="row">
        <Good rules={rules} good={good} />
      </th>
      <td class="number">
        {units > 0 && <strong>{numberText(units / rules.supply.load)}</strong>}
      </td>
      <td class="streets-middle">
        <Button
          kind="quiet"
          class={`streets-order streets-order-${order}`}
          tip={t(`streets-order-tip-${order}`)}
          onClick={() => orderCity({ type: "order_store", store, good, order: NEXT_ORDER[order] })}
        >
          {t(`streets-order-${order}`)}
        </Button>
      </td>
      <td class="streets-middle">
        <Stepper
          label={t("streets-limit-of", { good: goodName(rules, good) })}
          value={limit}
          least={1}
          most={capacity}
          step={limit < bay ? 1 : bay}
          text={line.limit === null ? t("streets-no-limit") : undefined}
          onChange={setLimit}
        />
      </td>
    </tr>
  );
}

interface MarketProps extends BuildingProps {
  readonly market: city.MarketDetails;
}

export function MarketSwitches({ rules, id, market }: MarketProps): JSX.Element {
  return (
    <table class="ledger streets-compact">
      <thead>
        <tr>
          <td />
          <th class="number">{t("streets-in-stock")}</th>
          <th class="streets-middle">{t("streets-market-fetches")}</th>
        </tr>
      </thead>
      <tbody>
        {market.lines.map(({ good, units, on, note }) => (
          <tr key={good}>
            <th scope="row">
              <Good rules={rules} good={good} />
            </th>
            <td class="number">
              <Tip tip={note && say(note)} class={note ? "streets-explained" : undefined}>
                <strong>{numberText(units)}</strong>
              </Tip>
            </td>
            <td class="streets-middle">
              <input
                type="checkbox"
                aria-label={goodName(rules, good)}
                checked={on}
                onChange={() => orderCity({ type: "switch_market", market: id, good, on: !on })}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
