import type { JSX } from "preact";
import { lookAtWorld } from "../connection";
import type { siege } from "../generated/protocol";
import { numberText, t } from "../text";
import { Button, Fact, Facts, Panel } from "../widgets";
import type { Force } from "./Forces";
import { nameOf } from "./scene/works";

interface ReportPanelProps {
  readonly rules: siege.Rules;
  readonly report: siege.Report;
  readonly works: readonly siege.WorkView[];
  readonly forces: readonly Force[];
  /** Whether there is a world to go back to. */
  readonly inCampaign: boolean;
  onWatchAgain(): void;
}

/** S-PLAY-4. */
export function ReportPanel(props: ReportPanelProps): JSX.Element {
  const { rules, report, works, forces, inCampaign, onWatchAgain } = props;
  const name = (id: number): string => {
    const work = works[id];
    return work ? t(nameOf(rules, work)) : "";
  };
  const ruins = new Map<string, number>();
  for (const ruin of report.destroyed.map(name)) {
    ruins.set(ruin, (ruins.get(ruin) ?? 0) + 1);
  }
  const breach = report.first_breach;

  const footer = (
    <>
      <Button kind={inCampaign ? "plain" : "primary"} onClick={onWatchAgain}>
        {t("siege-watch-again")}
      </Button>
      {inCampaign && (
        <Button kind="primary" hotkey="Enter" onClick={lookAtWorld}>
          {t("siege-back-to-world")}
        </Button>
      )}
    </>
  );
  return (
    <Panel
      title={t(`siege-outcome-${report.outcome}`)}
      surface="parchment"
      class="siege-report"
      footer={footer}
    >
      <p>
        {t(`siege-ending-${report.ending}`, {
          cycles: report.cycles,
          stall: rules.play.stall_cycles,
        })}{" "}
        {breach
          ? t("siege-first-breach", { work: name(breach.work), cycle: breach.cycle })
          : t("siege-no-breach")}
      </p>
      {forces.map((force) => (
        <Losses key={force.name} rules={rules} force={force} />
      ))}
      {ruins.size > 0 && <h3>{t("siege-destroyed")}</h3>}
      <Facts>
        {Array.from(ruins, ([ruin, count]) => (
          <Fact key={ruin} name={ruin}>
            {numberText(count)}
          </Fact>
        ))}
      </Facts>
    </Panel>
  );
}

interface LossesProps {
  readonly rules: siege.Rules;
  readonly force: Force;
}

function Losses({ rules, force }: LossesProps): JSX.Element | null {
  if (force.tallies.length === 0) {
    return null;
  }
  return (
    <>
      <h3>{t("siege-losses", { side: force.name })}</h3>
      <Facts>
        {force.tallies.map(({ kind, alive, count }) => (
          <Fact key={kind} name={t(`troop-${rules.troops[kind]?.key}`, { count })}>
            {t("siege-lost", { lost: count - alive, count })}
          </Fact>
        ))}
      </Facts>
    </>
  );
}
