import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { link, opened, screen } from "../connection";
import { t } from "../text";
import { TitleScreen } from "../title/TitleScreen";
import { Button, Dialog, ToastLayer, TooltipLayer } from "../widgets";
import { FileOpener } from "./FileOpener";
import { GameScreen } from "./GameScreen";
import "./frame.css";

export function App(): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  return (
    <>
      {fault ? <Crash cause={String(fault)} /> : <Route />}
      <FileOpener />
      {link.value === "lost" && (
        <p class="link-lost" role="alert">
          {t("link-lost")}
        </p>
      )}
      <ToastLayer />
      <TooltipLayer />
    </>
  );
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
