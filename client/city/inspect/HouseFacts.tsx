import type { JSX } from "preact";
import type { base, city } from "../../generated/protocol";
import { numberText, say, t } from "../../text";
import { Fact, Facts, Tip } from "../../widgets";
import { levelName, moneyText, serviceName, shareText } from "../names";
import { Good } from "../Pictures";
import type { Inspected } from "./InspectPanel";

interface HouseProps {
  readonly house: city.HouseDetails;
}

export function HouseSummary({ house }: HouseProps): JSX.Element {
  return (
    <div class="grow">
      <Facts>
        <Fact name={t("streets-residents")}>{shareText(house.residents, house.capacity)}</Fact>
        <Fact name={t("streets-overlay-desirability")}>{numberText(house.desirability)}</Fact>
        {house.entertainment > 0 && (
          <Fact name={t("streets-overlay-entertainment")}>{house.entertainment}</Fact>
        )}
        <Fact name={t("streets-sentiment")}>{house.sentiment}</Fact>
        <Fact name={t("streets-tax-owed")}>{moneyText(house.tax_owed)}</Fact>
      </Facts>
    </div>
  );
}

export function HouseFacts({ rules, inspection, house }: Inspected & HouseProps): JSX.Element {
  const { failing, lacks, next_level: next } = house;
  const declining = failing.length > 0;
  return (
    <>
      {declining && <Lacks heading={t("streets-failing")} lacks={failing} class="bad" />}
      {next === null && !declining && <p class="good">{t("streets-finest")}</p>}
      {next !== null && !declining && (
        <Lacks
          heading={t(lacks.length > 0 ? "streets-lacks" : "streets-rising", {
            level: levelName(rules, next),
          })}
          lacks={lacks}
        />
      )}
      <Visits rules={rules} house={house} />
      <Stock rules={rules} stock={inspection.stock} />
    </>
  );
}

/** The services that it has now, each with the days until it wears off. */
function Visits({ rules, house }: HouseProps & { readonly rules: city.Rules }): JSX.Element {
  return (
    <ul class="streets-visits" aria-label={t("streets-visits")}>
      {house.services.map(
        (days, service) =>
          days > 0 && (
            <li key={serviceName(rules, service)}>
              <Tip tip={t("streets-visit-tip", { days })}>{serviceName(rules, service)}</Tip>
            </li>
          ),
      )}
    </ul>
  );
}

interface StockProps {
  readonly rules: city.Rules;
  readonly stock: readonly city.Cargo[];
}

/** Goods, in units. */
export function Stock({ rules, stock }: StockProps): JSX.Element | null {
  if (stock.length === 0) {
    return null;
  }
  return (
    <div class="streets-stock">
      <Facts>
        {stock.map(({ good, units }) => (
          <Fact key={good} name={<Good rules={rules} good={good} />}>
            {numberText(units)}
          </Fact>
        ))}
      </Facts>
    </div>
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
