import type { JSX } from "preact";
import { lookBack } from "../../connection";
import type { game } from "../../generated/protocol";
import { t, yearText } from "../../text";
import { TopBar, useHotkeys } from "../../widgets";
import { FieldLegend } from "../Legend";
import { BackButton, FieldButton } from "../SiegeBar";
import { SiegeMap } from "../SiegeMap";
import type { AtTable } from "../table";

/** G-VIEW-1: a foreign town, as it was last seen. */
export function RivalTown(props: AtTable & { readonly rival: game.RivalCard }): JSX.Element {
  const { rival, table } = props;
  useHotkeys({ cancel: lookBack });
  return (
    <div class="screen">
      <TopBar title={rival.city_name} end={<FieldButton table={table} />}>
        <BackButton to="world" />
        <span>
          {rival.in_sight ? t("rival-in-sight") : t("rival-seen", { year: yearText(rival.year) })}
        </span>
      </TopBar>
      <div class="stage">
        <SiegeMap {...props} designing={false} cycleMs={0} />
        <div class="dock centre">{table.showField.value && <FieldLegend />}</div>
      </div>
    </div>
  );
}
