import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import { signedText, t } from "../../text";
import { Button, Fact, Facts, Meter, Panel, Tip } from "../../widgets";
import { Amount, MEASURES } from "../measures";
import { itemName, turnsText } from "../names";
import { ItemPicture, ItemTip } from "./items";
import type { CityProps } from "./use-city-panel";

export function BuildPanel({ table, city: { marker, panel } }: CityProps): JSX.Element {
  const { rules } = table;
  const { building, forecast, shields } = panel;
  const current = building && itemName(rules, building.item);
  const account = (
    <Facts>
      <Fact name={t("build-made")}>{forecast.gross.shields}</Fact>
      <Fact name={t("build-waste")}>{signedText(-forecast.waste)}</Fact>
      <Fact name={t("city-each-turn")} total>
        {signedText(forecast.shields)}
      </Fact>
    </Facts>
  );

  return (
    <Panel title={t("build")} surface="parchment" class="build-panel">
      <Tip class="gauge" tip={account}>
        <span class="gauge-head">
          <b class={current ? undefined : "bad"}>{current ?? t("build-nothing")}</b>
          {building && building.cost > 0 && <span>{turnsText(building.turns)}</span>}
        </span>
        <Meter
          label={t("measure-shields")}
          value={building?.cost ? shields : 0}
          coming={building?.cost ? forecast.shields : 0}
          most={building?.cost ?? 0}
          colour={MEASURES.shields.colour}
        />
        <span class="gauge-head">
          <Amount of="shields">
            {t("city-per-turn", { amount: signedText(forecast.shields) })}
          </Amount>
          <span class="faint">
            {building?.cost
              ? t("city-of", { have: shields, need: building.cost })
              : t("build-stock", { shields })}
          </span>
        </span>
      </Tip>
      <ul class="build-list" aria-label={t("build-list")}>
        {panel.choices.map(({ item, cost, turns }) => (
          <li key={JSON.stringify(item)}>
            <Button
              kind="row"
              tip={<ItemTip world={table} item={item} />}
              pressed={JSON.stringify(item) === JSON.stringify(building?.item)}
              onClick={() => orderEmpire({ type: "build", city: marker.id, item })}
            >
              <ItemPicture world={table} item={item} size={28} />
              <span class="grow">{itemName(rules, item)}</span>
              {cost > 0 && (
                <>
                  <Amount of="shields">{cost}</Amount>
                  <small class="faint turns">{turnsText(turns)}</small>
                </>
              )}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
