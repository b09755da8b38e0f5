import watchIcon from "icon:spyglass";
import type { JSX } from "preact";
import { lookAtBestAttack, orderSiege } from "../../connection";
import type { siege } from "../../generated/protocol";
import { centreOf } from "../../map";
import { numberText, t } from "../../text";
import { Button, EventLine, Fact, Facts, Meter, Panel } from "../../widgets";
import { Ramp } from "../Legend";
import { siegeScreen } from "../latest";
import { bearingText } from "../names";
import type { AtTable } from "../table";
import { HEAT_CSS } from "./heat";
import { isUnfinished } from "./search";

interface FindingsProps extends AtTable {
  readonly findings: siege.Findings;
}

/** S-PLAY-5: the search as it goes on, and what it found. */
export function FindingsPanel(props: FindingsProps): JSX.Element {
  const { screen, table, findings } = props;
  const { side, fought, taken, best, likely_breach: breach } = findings;
  const outdated = !screen.findings;
  const welcome = side === "attack" ? taken > 0 : taken === 0;
  const tone = welcome ? "good" : "bad";
  return (
    <Panel
      title={t(`siege-search-${side}`)}
      class="siege-findings"
      onClose={table.search.forget}
      footer={<Actions {...props} />}
    >
      <Progress {...props} />
      {fought > 0 && (
        <p class={`siege-finding ${outdated ? "" : tone}`}>
          {t("siege-search-taken", { taken, fought })}
        </p>
      )}
      {best && !outdated && <BestAttack {...props} best={best} />}
      {breach && !outdated && (
        <EventLine tone="bad" onVisit={() => table.camera.glideTo(centreOf(breach))}>
          {t("siege-likely-breach")}
        </EventLine>
      )}
      {findings.heat.length > 0 && (
        <Ramp colours={HEAT_CSS} from={t("siege-heat-seldom")} to={t("siege-heat-often")} />
      )}
      {outdated && <p class="faint">{t("siege-search-outdated")}</p>}
    </Panel>
  );
}

function Progress({ screen, table, findings }: FindingsProps): JSX.Element | null {
  const { fought, sieges } = findings;
  if (!screen.findings || !isUnfinished(findings)) {
    return null;
  }
  const id = table.search.running.value ? "siege-search-running" : "siege-search-cancelled";
  return (
    <div>
      <p>{t(id, { fought, sieges })}</p>
      <Meter label={t("siege-search-progress")} value={fought} most={sieges} colour="var(--gold)" />
    </div>
  );
}

function BestAttack({ findings, best }: FindingsProps & { best: siege.Trial }): JSX.Element {
  const { weakest_side, plan } = findings;
  return (
    <section>
      <h3>{t("siege-strongest")}</h3>
      <Facts>
        {weakest_side && <Fact name={t("siege-comes-from")}>{bearingText(weakest_side)}</Fact>}
        <Fact name={t(`siege-outcome-${best.outcome}`)}>
          {t("siege-in-cycle", { cycle: best.cycles })}
        </Fact>
        <Fact name={t("siege-attackers-lost")}>
          {t("siege-lost", { lost: best.attackers_lost, count: plan.posts.length })}
        </Fact>
        <Fact name={t("siege-defenders-lost")}>{numberText(best.defenders_lost)}</Fact>
      </Facts>
    </section>
  );
}

function Actions({ screen, table, findings }: FindingsProps): JSX.Element {
  const { search } = table;
  const order = search.orders.get(findings.side);

  async function adopt(): Promise<void> {
    if (await orderSiege({ type: "adopt_plan", ...findings.plan })) {
      search.forget();
      table.turnTo("army");
      table.showArmy((siegeScreen() ?? screen).snapshot);
    }
  }
  function askAgain(): void {
    if (order) {
      search.start(order);
    } else {
      table.dialog.value = findings.side;
    }
  }

  if (search.running.value) {
    return <Button onClick={search.cancel}>{t("cancel")}</Button>;
  }
  if (!screen.findings) {
    return (
      <Button kind="primary" onClick={askAgain}>
        {t(`siege-again-${findings.side}`)}
      </Button>
    );
  }
  return (
    <>
      {isUnfinished(findings) && <Button onClick={search.resume}>{t("siege-go-on")}</Button>}
      {findings.side === "attack" ? (
        <Button kind="primary" onClick={adopt}>
          {t("siege-adopt")}
        </Button>
      ) : (
        <Button kind="primary" icon={watchIcon} onClick={lookAtBestAttack}>
          {t("siege-watch-best")}
        </Button>
      )}
    </>
  );
}
