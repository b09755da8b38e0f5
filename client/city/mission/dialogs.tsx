import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../connection";
import { t } from "../../text";
import { briefingOf, missionName, restart, startMission, victoryOf } from "../../title/missions";
import { Button, Confirm, Dialog, Verdict } from "../../widgets";
import type { AtDesk } from "../desk";
import { Goals, townName } from "./Goals";

export function BriefingDialog(props: AtDesk): JSX.Element {
  const { screen, snapshot, desk } = props;
  const actions = (
    <>
      {screen.can_restart && <RestartButton />}
      <Button kind="primary" autofocus onClick={desk.closeDialog}>
        {t("menu-resume")}
      </Button>
    </>
  );
  return (
    <Dialog title={townName(screen)} class="ending" onClose={desk.closeDialog} actions={actions}>
      {briefingOf(screen.mission?.key ?? "", snapshot.briefing).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <h3>{t("streets-goals")}</h3>
      <Goals {...props} />
    </Dialog>
  );
}

/** Asks first, since the town as it stands is lost. */
export function RestartButton({ icon }: { readonly icon?: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={icon} onClick={() => setAsking(true)}>
        {t("streets-restart")}
      </Button>
      {asking && (
        <Confirm
          title={t("streets-restart")}
          verb={t("streets-restart-confirm")}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        >
          <p>{t("streets-restart-warning")}</p>
        </Confirm>
      )}
    </>
  );
}

/** Shown once when the town is won or lost. */
export function Ending(props: AtDesk): JSX.Element | null {
  const { screen, snapshot } = props;
  const { mission } = screen;
  const seen = props.desk.endingSeen;
  if (!snapshot.outcome || seen.value) {
    return null;
  }
  const won = snapshot.outcome === "won";
  const close = (): void => {
    seen.value = true;
  };
  const next = won && mission?.next;
  const actions = (
    <>
      <Button onClick={close}>{t(won ? "streets-play-on" : "ending-look")}</Button>
      <Button onClick={() => attempt({ type: "quit_game" })}>{t("menu-quit")}</Button>
      {next && (
        <Button kind="primary" autofocus onClick={() => startMission(next, mission.difficulty)}>
          {t("streets-next-mission", { mission: missionName(next) })}
        </Button>
      )}
      {!won && screen.can_restart && (
        <Button kind="primary" autofocus onClick={restart}>
          {t("streets-try-again")}
        </Button>
      )}
    </>
  );
  const praise = (mission && victoryOf(mission.key)) || t("city-won");
  return (
    <Dialog title={townName(screen)} class="ending" onClose={close} actions={actions}>
      <Verdict won={won}>{won ? praise : t("streets-lost")}</Verdict>
      <Goals {...props} />
    </Dialog>
  );
}
