import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { SpriteIcon } from "../../map";
import { say, signedText, t } from "../../text";
import { Meter, Panel, Tip } from "../../widgets";
import { Amount, MEASURES, Reasons } from "../measures";
import { improvementName, keyOf, resourceName } from "../names";
import { unitsAt } from "../places";
import { Roster } from "../units/Roster";
import { Citizens } from "./Citizens";
import { ItemTip } from "./items";
import { Loyalty } from "./Loyalty";
import type { CityProps } from "./use-city-panel";

export function CityPanel(props: CityProps): JSX.Element {
  const { table, city } = props;
  const { rules, snapshot, seat } = table;
  const { marker, panel } = city;
  const garrison = unitsAt(snapshot, marker.at);
  const tier = t(`tier-${keyOf(rules.tiers, marker.tier)}`);

  return (
    <Panel
      title={marker.name}
      surface="parchment"
      class="city-panel"
      onClose={() => seat.closeCity(snapshot)}
    >
      {panel.warnings.map(say).map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <h3>
        <Tip tip={t("city-size-tip")}>{t("city-size", { tier, size: marker.size })}</Tip>
      </h3>
      <Citizens {...props} />
      <Growth panel={panel} />
      <Commerce panel={panel} />
      <h3>{t("measure-culture")}</h3>
      <Culture rules={rules} culture={panel.culture} />
      <Loyalty {...props} />
      <h3>{t("city-resources")}</h3>
      <Resources {...props} />
      {panel.improvements.length > 0 && <Improvements {...props} />}
      {garrison.length > 0 && (
        <>
          <h3>{t("city-garrison")}</h3>
          <Roster world={table} units={garrison} onChoose={(unit) => seat.select(unit)} />
        </>
      )}
    </Panel>
  );
}

function Growth({ panel }: { readonly panel: empire.CityPanel }): JSX.Element {
  const { forecast, food, food_box, turns_to_grow: turns } = panel;
  const stalled = t(forecast.food < 0 ? "city-starving" : "city-not-growing");
  const account = (
    <>
      <Reasons title={t("measure-food")} lines={panel.breakdown.food} />
      <p class="tip-section">{t("city-stored", { have: food, need: food_box })}</p>
      <p class="tip-note">{t("city-forecast-tip")}</p>
    </>
  );
  return (
    <Tip class="gauge" tip={account}>
      <span class="gauge-head">
        <Amount of="food">{t("city-per-turn", { amount: signedText(forecast.food) })}</Amount>
        <span class={forecast.food < 0 ? "bad" : "faint"}>
          {turns === null ? stalled : t("city-grows", { turns })}
        </span>
      </span>
      <Meter
        label={t("measure-food")}
        value={food}
        coming={forecast.food}
        most={food_box}
        colour={MEASURES.food.colour}
      />
    </Tip>
  );
}

function Commerce({ panel }: { readonly panel: empire.CityPanel }): JSX.Element {
  const { forecast, breakdown } = panel;
  const account = <Reasons title={t("measure-commerce")} lines={breakdown.commerce} />;
  return (
    <Tip class="gauge-head" tip={account}>
      <Amount of="gold">{t("city-tax", { amount: forecast.tax })}</Amount>
      <Amount of="science">{t("city-science", { amount: forecast.science })}</Amount>
      <Amount of="luxury">{t("city-luxury", { amount: forecast.luxury })}</Amount>
    </Tip>
  );
}

interface CultureProps {
  readonly rules: empire.Rules;
  readonly culture: empire.CulturePanel;
}

/** E-VIEW-1. */
function Culture({ rules, culture }: CultureProps): JSX.Element {
  const { total, per_turn, level, next_threshold: need, turns_to_next: turns } = culture;
  const name = t(`culture-level-${keyOf(rules.culture_levels, culture.name)}`);
  return (
    <Tip class="gauge" tip={t("city-culture-tip")}>
      <span class="gauge-head">
        <b>{t("city-culture-level", { level, name })}</b>
        <span>{t("city-rings", { rings: level })}</span>
      </span>
      <Meter
        label={t("measure-culture")}
        value={total}
        coming={per_turn}
        most={need ?? total}
        colour={MEASURES.culture.colour}
      />
      <span class="gauge-head">
        <Amount of="culture">{t("city-per-turn", { amount: signedText(per_turn) })}</Amount>
        <span class="faint">
          {need === null ? total : t("city-of", { have: total, need })}
          {turns !== null && ` · ${t("city-border-grows", { turns })}`}
        </span>
      </span>
    </Tip>
  );
}

/** E-VIEW-2: the network as it is now. */
function Resources({ table: { rules }, city: { panel } }: CityProps): JSX.Element {
  return (
    <ul class="chips" aria-label={t("city-resources")}>
      {panel.resources.map((id) => (
        <li key={id}>
          <SpriteIcon name={`resource/${keyOf(rules.resources, id)}`} size={26} />
          {resourceName(rules, id)}
        </li>
      ))}
      {panel.resources.length === 0 && <li class="faint">{t("city-no-resources")}</li>}
    </ul>
  );
}

function Improvements({ table, city: { panel } }: CityProps): JSX.Element {
  return (
    <>
      <h3>{t("budget-improvements")}</h3>
      <div class="chips">
        {panel.improvements.map(({ improvement, culture }) => (
          <Tip
            key={improvement}
            class="amount"
            tip={<ItemTip world={table} item={{ type: "improvement_item", improvement }} />}
          >
            {improvementName(table.rules, improvement)}
            {culture > 0 && <Amount of="culture">{culture}</Amount>}
          </Tip>
        ))}
      </div>
    </>
  );
}
