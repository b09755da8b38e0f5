import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { base, city } from "../../generated/protocol";
import { listText, numberText, say, t } from "../../text";
import { Button, Fact, Facts, Meter, Panel } from "../../widgets";
import { buildingName, goodName, levelName, moneyText, purposeOf } from "../names";
import { riskColour } from "../scene/overlays";

const STORE_ORDERS: readonly city.StoreOrder[] = ["accept", "refuse", "get"];

interface Inspected {
  readonly rules: city.Rules;
  readonly inspection: city.Inspection;
}

interface InspectPanelProps extends Inspected {
  readonly walkers: readonly city.WalkerView[];
  onClose(): void;
}

export function InspectPanel(props: InspectPanelProps): JSX.Element {
  const { rules, inspection, onClose } = props;
  const { house, work, risks, trouble, stock } = inspection;
  const { title, purpose } = describe(props);
  const passing = inspection.building === null ? walkersNear(props) : [];
  return (
    <Panel title={title} surface="parchment" class="streets-office" onClose={onClose}>
      {trouble && <p class="bad streets-trouble">{say(trouble)}</p>}
      {house ? <HouseFacts rules={rules} house={house} /> : <p>{purpose}</p>}
      <Facts>
        {work && (
          <Fact name={t("streets-workers")}>
            {t("streets-of", { have: work.workers, most: work.posts })}
          </Fact>
        )}
        {passing.length > 0 && <Fact name={t("streets-passing")}>{listText(passing)}</Fact>}
        {stock.map(({ good, units }) => (
          <Fact key={good} name={goodName(rules, good)}>
            {numberText(units)}
          </Fact>
        ))}
      </Facts>
      {typeof work?.progress === "number" && (
        <Gauge label={t("streets-harvest")} percent={work.progress} colour="var(--food)" />
      )}
      {risks && <Gauge label={t("streets-overlay-fire")} percent={risks.fire} />}
      {risks && <Gauge label={t("streets-overlay-damage")} percent={risks.damage} />}
      {inspection.routes.length > 0 && <p class="faint">{t("streets-routes")}</p>}
      <WorkOrders {...props} />
    </Panel>
  );
}

function walkersNear({ rules, inspection, walkers }: InspectPanelProps): string[] {
  const { x, y } = inspection.footprint;
  const near = walkers.filter(({ at }) => Math.hypot(at.x / 100 - x, at.y / 100 - y) <= 1);
  return [...new Set(near.map(({ type }) => t(`walker-${rules.walkers[type]?.key}`)))];
}

function describe({ rules, inspection }: Inspected): { title: string; purpose: string } {
  const { house, kind, lot, tile } = inspection;
  const type = rules.buildings[kind ?? -1];
  if (kind !== null && type) {
    const title = house ? levelName(rules, house.level) : buildingName(rules, kind);
    return { title, purpose: purposeOf(rules, type) };
  }
  const terrain = tile.meadow && tile.terrain === "open" ? "meadow" : tile.terrain;
  const ground = lot.cover === "none" ? terrain : lot.cover;
  return { title: t(`streets-ground-${ground}`), purpose: t(`streets-about-${ground}`) };
}

interface HouseFactsProps {
  readonly rules: city.Rules;
  readonly house: city.HouseDetails;
}

function HouseFacts({ rules, house }: HouseFactsProps): JSX.Element {
  const { failing, lacks, next_level: next } = house;
  return (
    <>
      {failing.length > 0 && house.level > 0 ? (
        <Lacks heading={t("streets-failing")} lacks={failing} class="bad" />
      ) : (
        next !== null && (
          <Lacks
            heading={t(lacks.length > 0 ? "streets-lacks" : "streets-rising", {
              level: levelName(rules, next),
            })}
            lacks={lacks}
          />
        )
      )}
      <Facts>
        <Fact name={t("streets-residents")}>
          {t("streets-of", { have: house.residents, most: house.capacity })}
        </Fact>
        <Fact name={t("streets-overlay-desirability")}>{numberText(house.desirability)}</Fact>
        <Fact name={t("streets-sentiment")}>{house.sentiment}</Fact>
        <Fact name={t("streets-tax-owed")}>{moneyText(house.tax_owed)}</Fact>
      </Facts>
    </>
  );
}

interface LacksProps {
  readonly heading: string;
  readonly lacks: readonly base.Message[];
  readonly class?: string;
}

function Lacks({ heading, lacks, class: kind = "" }: LacksProps): JSX.Element {
  return (
    <div class={`streets-lacks ${kind}`}>
      <strong>{heading}</strong>
      <ul>
        {lacks.map(say).map((lack) => (
          <li key={lack}>{lack}</li>
        ))}
      </ul>
    </div>
  );
}

interface GaugeProps {
  readonly label: string;
  readonly percent: number;
  readonly colour?: string;
}

function Gauge({ label, percent, colour = riskColour(percent / 100) }: GaugeProps): JSX.Element {
  return (
    <div class="streets-gauge">
      <span class="faint">{label}</span>
      <Meter label={label} value={percent} most={100} colour={colour} />
    </div>
  );
}

function WorkOrders({ rules, inspection }: Inspected): JSX.Element | null {
  const { work, kind, building: store } = inspection;
  if (!work || kind === null || store === null) {
    return null;
  }
  if (work.progress !== null) {
    const toggle = () => orderCity({ type: "shut_industry", building: kind, shut: !work.shut });
    return <Button onClick={toggle}>{t(work.shut ? "streets-reopen" : "streets-shut")}</Button>;
  }
  if (work.orders.length === 0) {
    return null;
  }
  const foods = rules.goods.flatMap(({ food }, good) => (food ? good : []));
  return (
    <>
      <h3>{t("streets-orders")}</h3>
      {foods.map((good) => (
        <fieldset key={good} class="row-of streets-orders" aria-label={goodName(rules, good)}>
          <span class="grow">{goodName(rules, good)}</span>
          {STORE_ORDERS.map((order) => (
            <Button
              key={order}
              kind="quiet"
              tip={order === "get" && t("streets-get-tip")}
              pressed={work.orders[good] === order}
              onClick={() => orderCity({ type: "order_store", store, good, order })}
            >
              {t(`streets-order-${order}`)}
            </Button>
          ))}
        </fieldset>
      ))}
      <Button
        pressed={work.emptying}
        tip={t("streets-empty-tip")}
        onClick={() => orderCity({ type: "empty_store", store, emptying: !work.emptying })}
      >
        {t("streets-empty")}
      </Button>
    </>
  );
}
