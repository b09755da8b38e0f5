import streetsIcon from "icon:greek-temple";
import reportIcon from "icon:scroll-quill";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Grant, ReportLines, ReportTable } from "../../campaign";
import type { game } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Dialog, Panel, Tip } from "../../widgets";
import type { AtTable } from "../seat";
import { enterStreets } from "./enter";
import { TownFocus } from "./TownFocus";

interface TownProps extends AtTable {
  readonly town: game.TownCard;
}

/** The open city's streets, as the empire sees them (G-REPORT-1). */
export function StreetsPanel({ table, town }: TownProps): JSX.Element {
  const [reading, setReading] = useState(false);
  const { population: have, population_cap: most } = town;
  return (
    <Panel label={t("town-streets")} surface="parchment" class="streets-panel at-bottom">
      <div class="row-of">
        <h3 class="grow">{t("town-streets")}</h3>
        <Tip tip={t("town-people-tip")}>{t("town-people-of", { have, most })}</Tip>
      </div>
      <ReportLines town={town} />
      <div class="row-of">
        {t("governor")}
        <TownFocus table={table} towns={[town]} label={t("governor")} />
        <span class="grow" />
        <Button icon={reportIcon} tip={t("town-report-tip")} onClick={() => setReading(true)}>
          {t("streets-adviser-report")}
        </Button>
        <EnterButton table={table} town={town} />
      </div>
      {reading && <ReportDialog table={table} town={town} onClose={() => setReading(false)} />}
    </Panel>
  );
}

function EnterButton({ table, town }: TownProps): JSX.Element {
  return (
    <Button
      kind="primary"
      icon={streetsIcon}
      tip={t("town-enter-tip")}
      hotkey="proceed"
      onClick={() => enterStreets(table, town.city)}
    >
      {t("town-enter")}
    </Button>
  );
}

function ReportDialog({ table, town, onClose }: TownProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("town-report-of", { city: town.name })} class="town-report" onClose={onClose}>
      <ReportTable town={town} />
      <Grant rules={table.allRules} town={town} />
    </Dialog>
  );
}
