import type { JSX } from "preact";
import { askEmpire, orderEmpire, revision, useAnswer } from "../../connection";
import type { base, empire } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Dialog, Meter } from "../../widgets";
import type { AtTable } from "../seat";

export function VictoryDialog({ table: { rules, seat } }: AtTable): JSX.Element | null {
  const report = useAnswer(askEmpire, { type: "victory_query" }, revision.value)?.answer;
  if (report?.type !== "victory_report") {
    return null;
  }
  const { culture_lead: lead, vote_interval: interval } = rules.victory;
  return (
    <Dialog title={t("victories")} class="victories" onClose={() => seat.show(undefined)}>
      <div class="cards">
        {report.victories.map(({ victory, measures }) => (
          <section key={victory} class="card">
            <h3>{t(`victory-${victory}`)}</h3>
            <small class="faint">{t(`victory-how-${victory}`, { lead, interval })}</small>
            {measures.map((measure) => (
              <Progress key={say(measure.label)} measure={measure} />
            ))}
            {victory === "diplomacy" && (
              <Deed type="call_vote" text={t("vote-call")} refusal={report.cannot_call_vote} />
            )}
            {victory === "project" && (
              <Deed type="launch" text={t("project-launch")} refusal={report.cannot_launch} />
            )}
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function Progress({ measure: { label, value, goal } }: { measure: empire.Measure }): JSX.Element {
  return (
    <div class="gauge">
      <span class="gauge-head">
        {say(label)}
        <b class="amount">{t("city-of", { have: value, need: goal })}</b>
      </span>
      <Meter label={say(label)} value={value} most={goal} colour="var(--accent)" />
    </div>
  );
}

interface DeedProps {
  readonly type: "call_vote" | "launch";
  readonly text: string;
  readonly refusal: base.Message | null;
}

function Deed({ type, text, refusal }: DeedProps): JSX.Element {
  return (
    <footer>
      <Button
        kind="primary"
        disabled={refusal ? say(refusal) : false}
        onClick={() => orderEmpire({ type })}
      >
        {text}
      </Button>
    </footer>
  );
}
