import worldIcon from "icon:world";
import type { JSX } from "preact";
import { lookAtWorld } from "../../connection";
import type { city, game } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Meter, Panel, Tip } from "../../widgets";

interface TownPanelProps {
  readonly town: game.TownCard;
  readonly time: city.TimeRules;
}

/** What ties a campaign city to its empire: this turn's year, and last year's report. */
export function TownPanel({ town, time }: TownPanelProps): JSX.Element {
  const { report } = town;
  const ticksPerYear = time.ticks_per_day * time.days_per_month * time.months_per_year;
  const terms = t("town-tribute-terms", { rate: town.denarii_per_gold, most: town.most_gold });
  return (
    <Panel label={t("streets-report")} class="streets-town">
      <Tip tip={terms}>
        {report ? t("streets-report-paid", { ...report }) : t("streets-report-none")}
      </Tip>
      <Meter
        label={t("streets-year-progress")}
        value={ticksPerYear - town.ticks_left}
        most={ticksPerYear}
      />
      <Button
        kind={town.ticks_left === 0 ? "primary" : "plain"}
        icon={worldIcon}
        tip={t("streets-world-tip")}
        hotkey="back"
        onClick={lookAtWorld}
      >
        {t("streets-world")}
      </Button>
    </Panel>
  );
}
