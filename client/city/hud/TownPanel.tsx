import worldIcon from "icon:world";
import type { JSX } from "preact";
import { ReportLines } from "../../campaign";
import type { game } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Meter, Panel, Tip } from "../../widgets";
import { PAGES } from "../advisers/pages";
import { type AtDesk, leaveTown } from "../desk";

interface TownPanelProps extends AtDesk {
  readonly town: game.TownCard;
  /** Leaves room for the panel below. */
  readonly brief: boolean;
}

/** What ties a campaign city to its empire: last year's report, and this turn's year. */
export function TownPanel({ rules: { time }, desk, town, brief }: TownPanelProps): JSX.Element {
  const ticksPerYear = time.ticks_per_day * time.days_per_month * time.months_per_year;
  return (
    <Panel label={t("town-report")} class="streets-town">
      <Button
        kind={town.ticks_left === 0 ? "primary" : "plain"}
        icon={worldIcon}
        tip={t("town-leave-tip")}
        hotkey="back"
        onClick={leaveTown}
      >
        {t("streets-world")}
      </Button>
      <Tip tip={t("streets-year-progress")}>
        <Meter
          label={t("streets-year-progress")}
          value={ticksPerYear - town.ticks_left}
          most={ticksPerYear}
        />
      </Tip>
      {!brief && (
        <>
          <h3>{t("town-report")}</h3>
          <ReportLines town={town} />
          <div class="row-of streets-pair">
            {(["report", "charter"] as const).map((page) => (
              <Button key={page} icon={PAGES[page]} onClick={() => desk.consult(page)}>
                {t(`streets-adviser-${page}`)}
              </Button>
            ))}
          </div>
        </>
      )}
    </Panel>
  );
}
