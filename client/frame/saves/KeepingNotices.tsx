import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keeping } from "../../connection";
import { say, t } from "../../text";
import { Button, Dialog } from "../../widgets";
import "./saves.css";

/** Tells of commands that a load could not recover, and of a game that is not being saved. */
export function KeepingNotices({ onExport }: { onExport(): void }): JSX.Element | null {
  const { trouble, commands_lost: lost = 0 } = keeping.value ?? {};
  const [lossRead, setLossRead] = useState(false);
  const [troubleRead, setTroubleRead] = useState(false);
  useEffect(() => setTroubleRead(false), [trouble?.id]);

  if (lost > 0 && !lossRead) {
    const close = (): void => setLossRead(true);
    const actions = (
      <Button kind="primary" autofocus onClick={close}>
        {t("saves-play-on")}
      </Button>
    );
    return (
      <Dialog title={t("saves-recovered")} onClose={close} actions={actions}>
        <p>{t("saves-commands-lost", { lost })}</p>
      </Dialog>
    );
  }
  if (!trouble || troubleRead) {
    return null;
  }
  return (
    <aside class="save-trouble unlinked">
      <p role="alert">
        <b>{t("saves-trouble")}</b> {say(trouble)} {t("saves-trouble-advice")}
      </p>
      <Button onClick={onExport}>{t("saves-export-now")}</Button>
      <Button onClick={() => setTroubleRead(true)}>{t("saves-play-on")}</Button>
    </aside>
  );
}
