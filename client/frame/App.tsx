import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { link, opened, screen } from "../connection";
import { Encyclopedia } from "../encyclopedia";
import { muted } from "../settings/preferences";
import { t } from "../text";
import { TitleScreen } from "../title/TitleScreen";
import { Button, Dialog, ToastLayer, TooltipLayer, toast, useDialogKeys } from "../widgets";
import { FileOpener } from "./FileOpener";
import { GameScreen } from "./GameScreen";
import { LinkBanner } from "./LinkBanner";
import "./frame.css";

export function App(): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  useDialogKeys({ mute: toggleSound });
  return (
    <>
      {fault ? <Crash cause={String(fault)} /> : <Route />}
      <FileOpener />
      {!fault && <Encyclopedia />}
      <LinkBanner />
      <ToastLayer />
      <TooltipLayer />
    </>
  );
}

function toggleSound(): void {
  muted.value = !muted.value;
  toast(t(muted.value ? "sound-off" : "sound-on"));
}

function Route(): JSX.Element | null {
  if (link.value === "opening") {
    return null;
  }
  if (!opened.value || !screen.value) {
    return <TitleScreen />;
  }
  return <GameScreen key={opened.value} game={opened.value} screen={screen.value} />;
}

function Crash({ cause }: { readonly cause: string }): JSX.Element {
  const reload = (
    <Button kind="primary" autofocus onClick={() => location.reload()}>
      {t("page-reload")}
    </Button>
  );
  return (
    <Dialog title={t("page-crashed")} actions={reload}>
      <p>{t("page-crashed-body", { cause })}</p>
    </Dialog>
  );
}
