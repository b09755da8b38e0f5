import landIcon from "icon:camel";
import seaIcon from "icon:galley";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, say, t } from "../../text";
import { Button, Fact, Facts, Icon, Stepper } from "../../widgets";
import { buildingName, goodName, shareText } from "../names";
import { Good } from "../Pictures";
import { Advice, type Advising, Table } from "./parts";

const TABS = ["goods", "routes"] as const;

export function Trade(props: Advising<city.TradeReport>): JSX.Element {
  const { rules, desk, report } = props;
  const { routes } = report;
  const unopened = routes.length > 0 && routes.every(({ partner }) => !partner.open);
  const [tab, setTab] = useState<(typeof TABS)[number]>(unopened ? "routes" : "goods");
  const open = routes.filter(({ partner }) => partner.open).length;
  return (
    <>
      <div class="row-of">
        {TABS.map((each) => (
          <Button key={each} kind="quiet" pressed={each === tab} onClick={() => setTab(each)}>
            {t(`streets-trade-${each}`)}
          </Button>
        ))}
        <span class="grow" />
        <span class="faint">{t("streets-routes-open", { open, routes: routes.length })}</span>
      </div>
      <Advice desk={desk} advice={report.advice} />
      {tab === "goods" ? (
        <Goods rules={rules} goods={report.goods} />
      ) : (
        <div class="adviser-cards">
          {routes.map((route, place) => (
            <Route key={route.partner.name} rules={rules} route={route} place={place} />
          ))}
        </div>
      )}
    </>
  );
}

interface Ruled {
  readonly rules: city.Rules;
}

function Goods({
  rules,
  goods,
}: Ruled & { readonly goods: readonly city.GoodReport[] }): JSX.Element {
  const heads = [
    "",
    t("streets-loads-held"),
    t("streets-producers"),
    t("streets-import"),
    t("streets-export"),
    t("streets-reserve"),
    t("streets-stockpile"),
  ];
  return (
    <Table heads={heads}>
      {goods.map((line) => (
        <GoodRow key={line.good} rules={rules} line={line} />
      ))}
    </Table>
  );
}

function GoodRow({ rules, line }: Ruled & { readonly line: city.GoodReport }): JSX.Element {
  const { good, policy, industries } = line;
  const { mode, reserve, stockpiled } = policy;
  const name = goodName(rules, good);
  const toggle = (wanted: city.TradeMode) => () =>
    orderCity({ type: "set_trade", good, mode: mode === wanted ? "none" : wanted, reserve });
  return (
    <tr>
      <th scope="row">
        <Good rules={rules} good={good} />
      </th>
      <td>{numberText(line.in_warehouses + line.in_granaries)}</td>
      <td>
        {industries
          .filter(({ built, shut }) => built > 0 || shut)
          .map((industry) => (
            <Industry key={industry.building} rules={rules} industry={industry} />
          ))}
      </td>
      <td>
        <Button
          class="adviser-choice"
          label={t("streets-import-good", { good: name })}
          tip={t("streets-import-tip", { price: line.import_price, limit: line.import_limit })}
          disabled={!line.can_import && mode !== "importing" && t("streets-nobody-sells")}
          pressed={mode === "importing"}
          onClick={toggle("importing")}
        >
          {t(mode === "importing" ? "streets-buying" : "streets-denarii", {
            sum: line.import_price,
          })}
        </Button>
      </td>
      <td>
        <Button
          class="adviser-choice"
          label={t("streets-export-good", { good: name })}
          tip={t("streets-export-tip", { price: line.export_price })}
          disabled={!line.can_export && mode !== "exporting" && t("streets-nobody-buys")}
          pressed={mode === "exporting"}
          onClick={toggle("exporting")}
        >
          {t(mode === "exporting" ? "streets-selling" : "streets-denarii", {
            sum: line.export_price,
          })}
        </Button>
      </td>
      <td>
        {mode === "exporting" && (
          <Stepper
            label={t("streets-reserve-of", { good: name })}
            value={reserve}
            most={rules.trade.most_reserve}
            onChange={(loads) => orderCity({ type: "set_trade", good, mode, reserve: loads })}
          />
        )}
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={t("streets-stockpile-good", { good: name })}
          checked={stockpiled}
          onChange={() => orderCity({ type: "stockpile", good, on: !stockpiled })}
        />
      </td>
    </tr>
  );
}

function Industry({ rules, industry }: Ruled & { readonly industry: city.Industry }): JSX.Element {
  const { building, built, working, shut } = industry;
  return (
    <Button
      kind="quiet"
      class={shut || working < built ? "bad" : undefined}
      label={buildingName(rules, building)}
      tip={t(shut ? "streets-industry-shut-tip" : "streets-industry-tip", { working, built })}
      onClick={() => orderCity({ type: "shut_industry", building, shut: !shut })}
    >
      {shut ? t("streets-industry-shut") : shareText(working, built)}
    </Button>
  );
}

interface RouteProps extends Ruled {
  readonly route: city.RouteReport;
  readonly place: number;
}

function Route({ rules, route, place }: RouteProps): JSX.Element {
  const { partner, traders, refusal, trouble } = route;
  const { name, by_sea, open, opening_cost: cost } = partner;
  const quotas = (title: string, lines: readonly city.Quota[]) => (
    <div class="grow">
      <h4>{title}</h4>
      <Facts>
        {lines.map(({ good, loads, traded }) => (
          <Fact key={good} name={<Good rules={rules} good={good} />}>
            {open ? shareText(traded, loads) : loads}
          </Fact>
        ))}
      </Facts>
    </div>
  );
  return (
    <section class="adviser-card" aria-label={name}>
      <h3>
        <Icon
          shape={by_sea ? seaIcon : landIcon}
          label={t(by_sea ? "streets-by-sea" : "streets-by-land")}
        />{" "}
        {name}
      </h3>
      <div class="adviser-quotas">
        {quotas(t("streets-partner-buys"), partner.buys)}
        {quotas(t("streets-partner-sells"), partner.sells)}
      </div>
      {trouble && <p class="bad">{say(trouble)}</p>}
      {open && !trouble && <p class="faint">{t("streets-traders", { traders })}</p>}
      {!open && (
        <Button
          tip={t(by_sea ? "streets-sea-route-tip" : "streets-land-route-tip")}
          disabled={refusal ? say(refusal) : false}
          onClick={() => orderCity({ type: "open_route", partner: place })}
        >
          {t("streets-open-route", { cost })}
        </Button>
      )}
    </section>
  );
}
