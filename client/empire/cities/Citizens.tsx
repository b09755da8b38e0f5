import entertainer from "icon:drama-masks";
import citizenIcon from "icon:person";
import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Icon, Tip } from "../../widgets";
import { MEASURES, Reasons } from "../measures";
import type { CityProps } from "./use-city-panel";

const TRADES: Readonly<Record<empire.Specialist, { icon: string; next: empire.Specialist }>> = {
  entertainer: { icon: entertainer, next: "taxman" },
  taxman: { icon: MEASURES.gold.icon, next: "scientist" },
  scientist: { icon: MEASURES.science.icon, next: "entertainer" },
};
const MOODS = ["happy", "content", "unhappy", "resisters"] as const;

export function Citizens({ city: { marker, panel } }: CityProps): JSX.Element {
  const city = marker.id;
  const toggleOrder = () => orderEmpire({ type: "keep_order", city, on: !panel.keeps_order });
  const causes = (
    <>
      <Reasons lines={panel.breakdown.mood} />
      <p class="tip-note">{t("citizens-mood-tip")}</p>
    </>
  );
  const placement = (
    <>
      <Tip tip={t("citizens-keep-order-tip")}>
        <label class="amount">
          <input type="checkbox" checked={panel.keeps_order} onChange={toggleOrder} />
          {t("citizens-keep-order")}
        </label>
      </Tip>
      {panel.citizens.some(({ pinned }) => pinned) && (
        <Button
          kind="quiet"
          tip={t("citizens-reset-tip")}
          onClick={() => orderEmpire({ type: "toggle_tile", city, tile: marker.at })}
        >
          {t("citizens-reset")}
        </Button>
      )}
    </>
  );
  return (
    <div class="citizens">
      {MOODS.filter((mood) => panel.mood[mood] > 0).map((mood) => (
        <Tip key={mood} class={`amount mood-${mood}`} tip={causes}>
          <Icon shape={citizenIcon} />
          {t(`citizens-${mood}`, { count: panel.mood[mood] })}
        </Tip>
      ))}
      {panel.citizens.map(
        ({ tile, trade, resisting }, citizen) =>
          tile === null &&
          !resisting && (
            <Button
              key={citizen}
              icon={TRADES[trade].icon}
              label={t(`specialist-${trade}`)}
              tip={t("citizens-retrain")}
              onClick={() =>
                orderEmpire({ type: "set_specialist", city, citizen, trade: TRADES[trade].next })
              }
            />
          ),
      )}
      <small class="placement">{placement}</small>
    </div>
  );
}
