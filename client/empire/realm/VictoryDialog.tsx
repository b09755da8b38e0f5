import type { JSX } from "preact";
import { askEmpire, orderEmpire, revision, useAnswer } from "../../connection";
import type { base, empire } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Dialog, Meter, Tip, toast } from "../../widgets";
import type { AtTable, Seat } from "../seat";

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
              <Progress
                key={say(measure.label)}
                about={t(`victory-about-${victory}`, { years: rules.borders.doubling_years })}
                measure={measure}
              />
            ))}
            {victory === "diplomacy" && (
              <Deed
                seat={seat}
                type="call_vote"
                text={t("vote-call")}
                refusal={report.cannot_call_vote}
              />
            )}
            {victory === "project" && (
              <Deed
                seat={seat}
                type="launch"
                text={t("project-launch")}
                refusal={report.cannot_launch}
              />
            )}
          </section>
        ))}
      </div>
    </Dialog>
  );
}

interface ProgressProps {
  readonly about: string;
  readonly measure: empire.Measure;
}

function Progress({ about, measure: { label, value, goal } }: ProgressProps): JSX.Element {
  return (
    <Tip class="gauge" tip={about}>
      <span class="gauge-head">
        {say(label)}
        <b class="amount">{t("city-of", { have: value, need: goal })}</b>
      </span>
      <Meter label={say(label)} value={value} most={goal} colour="var(--accent)" />
    </Tip>
  );
}

interface DeedProps {
  readonly seat: Seat;
  readonly type: "call_vote" | "launch";
  readonly text: string;
  readonly refusal: base.Message | null;
}

function Deed({ seat, type, text, refusal }: DeedProps): JSX.Element {
  async function give(): Promise<void> {
    if (await orderEmpire({ type })) {
      seat.show(undefined);
      toast(t(`victory-after-${type}`), "good");
    }
  }

  return (
    <footer>
      <Button kind="primary" disabled={refusal ? say(refusal) : false} onClick={give}>
        {text}
      </Button>
    </footer>
  );
}
