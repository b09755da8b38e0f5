import type { JSX } from "preact";
import type { siege } from "../../generated/protocol";
import { centreOf } from "../../map";
import { numberText, t } from "../../text";
import { startSiege, useNextSiege } from "../../title/sieges";
import { Button, EventLine, Fact, Facts, Panel, Verdict } from "../../widgets";
import { sideName, troopName, workName } from "../names";
import { type AtTable, talliesOf } from "../table";
import { SIDES } from "./Forces";

interface ReportPanelProps extends AtTable {
  readonly report: siege.Report;
  /** The button that leaves the battle. */
  readonly wayOut: (kind: "plain" | "primary") => JSX.Element;
  onWatchAgain(): void;
}

/** S-PLAY-4. */
export function ReportPanel(props: ReportPanelProps): JSX.Element {
  const { rules, screen, snapshot, table, report, wayOut, onWatchAgain } = props;
  const { won } = report;
  const next = useNextSiege(won ? snapshot.scenario : undefined);
  const breach = report.first_breach;
  const breached = snapshot.works[breach?.work ?? -1];
  const ending = t(`siege-ending-${report.ending}`, {
    cycles: report.cycles,
    stall: rules.play.stall_cycles,
  });

  function visitBreach(): void {
    if (breached) {
      table.camera.glideTo(centreOf(breached.footprint));
    }
  }

  const footer = (
    <>
      <Button onClick={onWatchAgain}>{t("siege-watch-again")}</Button>
      {wayOut(next ? "plain" : "primary")}
      {next && (
        <Button kind="primary" onClick={() => startSiege(next)}>
          {t("siege-next")}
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
      {won === null ? <p>{ending}</p> : <Verdict won={won}>{ending}</Verdict>}
      {screen.drill && <p class="faint">{t("siege-only-a-drill")}</p>}
      <EventLine tone="plain" onVisit={breached && visitBreach}>
        {breach && breached
          ? t("siege-first-breach", { work: workName(rules, breached), cycle: breach.cycle })
          : t("siege-no-breach")}
      </EventLine>
      <div class="siege-losses">
        {SIDES.map((side) => (
          <Losses key={side} {...props} side={side} />
        ))}
      </div>
      <Ruins {...props} />
    </Panel>
  );
}

function Losses(props: AtTable & { readonly side: siege.Side }): JSX.Element | null {
  const tallies = talliesOf(props.snapshot, props.side);
  return tallies.length === 0 ? null : (
    <section>
      <h3>{t("siege-losses", { side: sideName(props, props.side) })}</h3>
      <Facts>
        {tallies.map(({ kind, alive, count }) => (
          <Fact key={kind} name={troopName(props.rules, kind, count)}>
            {numberText(count - alive)}
            <span class="faint">/{numberText(count)}</span>
          </Fact>
        ))}
      </Facts>
    </section>
  );
}

function Ruins({ rules, snapshot, report }: ReportPanelProps): JSX.Element | null {
  const ruins = new Map<string, number>();
  for (const work of report.destroyed.flatMap((id) => snapshot.works[id] ?? [])) {
    const name = workName(rules, work);
    ruins.set(name, (ruins.get(name) ?? 0) + 1);
  }
  return ruins.size === 0 ? null : (
    <section class="siege-ruins">
      <h3>{t("siege-destroyed")}</h3>
      <Facts>
        {Array.from(ruins, ([name, count]) => (
          <Fact key={name} name={name}>
            {numberText(count)}
          </Fact>
        ))}
      </Facts>
    </section>
  );
}
