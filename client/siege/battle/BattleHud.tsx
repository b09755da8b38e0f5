import backIcon from "icon:return-arrow";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookBack, orderSiege } from "../../connection";
import type { game } from "../../generated/protocol";
import { numberText, t, yearText } from "../../text";
import { Button, Dialog, type Pace, Panel } from "../../widgets";
import { type AtTable, headcount } from "../table";
import { Forces } from "./Forces";
import { ReportPanel } from "./ReportPanel";
import { Timeline } from "./Timeline";

interface BattleHudProps extends AtTable {
  readonly pace: Pace;
  onSkip(): void;
}

/** The panels around the map while a battle is watched. */
export function BattleHud(props: BattleHudProps): JSX.Element {
  const { screen, snapshot, table, pace } = props;
  const { report } = snapshot;
  const replayed = screen.replay !== null || screen.best_attack;
  const [warned, setWarned] = useState(!isInvasion(screen) || snapshot.cycle > 0);

  async function watchAgain(): Promise<void> {
    table.watching.value = !replayed;
    await orderSiege({ type: "rewind" });
    pace.paused.value = false;
    table.following.value = true;
  }
  async function changePlan(): Promise<void> {
    pace.paused.value = true;
    await orderSiege({ type: "rewind" });
    table.watching.value = false;
  }
  const wayOut = (kind: "plain" | "primary"): JSX.Element => (
    <Button
      kind={kind}
      icon={report ? undefined : backIcon}
      hotkey="back"
      onClick={replayed ? lookBack : changePlan}
    >
      {t(nameOfWayOut(screen))}
    </Button>
  );

  return (
    <>
      <div class="dock left siege-above-timeline">
        <Forces {...props} />
      </div>
      <div class="dock right siege-above-timeline">
        {report && (
          <ReportPanel {...props} report={report} wayOut={wayOut} onWatchAgain={watchAgain} />
        )}
      </div>
      <div class="dock bottom siege-timeline-dock">
        <Panel label={t("siege-battle")}>
          <span class="siege-cycle">
            <span class="faint">{t("siege-cycle")}</span>
            <strong>{numberText(snapshot.cycle)}</strong>
          </span>
          <Timeline {...props} />
          {!report && wayOut("plain")}
        </Panel>
      </div>
      {!warned && <InvasionDialog {...props} onClose={() => setWarned(true)} />}
    </>
  );
}

/** A town of its own is attacked by no civilization. */
function isInvasion({ replay }: game.SiegeScreen): boolean {
  return replay !== null && replay.attacker === null;
}

function nameOfWayOut(screen: game.SiegeScreen): string {
  if (screen.replay) {
    return isInvasion(screen) ? "siege-back-to-streets" : "siege-back-to-world";
  }
  return screen.best_attack ? "siege-back-to-castle" : "siege-change-plan";
}

/** An invasion's replay opens by itself, so it begins by saying what it is. */
function InvasionDialog(props: BattleHudProps & { onClose(): void }): JSX.Element {
  const { screen, snapshot, onSkip, onClose } = props;
  const city = screen.replay?.city_name ?? "";
  function skip(): void {
    onSkip();
    onClose();
  }
  const actions = (
    <>
      <Button onClick={skip}>{t("siege-invasion-skip")}</Button>
      <Button kind="primary" autofocus onClick={onClose}>
        {t("siege-invasion-watch")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("siege-invasion")} onClose={onClose} actions={actions}>
      <p>
        {t("siege-invasion-news", {
          city,
          year: yearText(screen.replay?.year ?? 0),
          attackers: headcount(snapshot.attackers, "count"),
          defenders: headcount(snapshot.defenders, "count"),
        })}
      </p>
      <p class="faint">{t("siege-invasion-terms")}</p>
    </Dialog>
  );
}
