import laurels from "icon:laurels";
import towerIcon from "icon:stone-tower";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookUp } from "../encyclopedia";
import { chooseFile } from "../frame/FileOpener";
import { LoadDialog, load, summaryText, useSaves } from "../frame/saves";
import { SettingsDialog } from "../settings/SettingsDialog";
import { t } from "../text";
import { Button, Icon, openDialogs } from "../widgets";
import { Backdrop } from "./Backdrop";
import { GuideButton } from "./GuideButton";
import { SetupDialog } from "./SetupDialog";
import "./title.css";

export function TitleScreen(): JSX.Element {
  const [dialog, setDialog] = useState<"setup" | "load" | "settings">();
  const latest = useSaves()?.[0];
  const close = (): void => setDialog(undefined);

  return (
    <main class="title-screen">
      <Backdrop still={openDialogs.value > 0} />
      <div class="standard">
        <div class="emblem">
          <Icon shape={laurels} />
          <Icon shape={towerIcon} />
        </div>
        <h1>{t("title")}</h1>
        <p class="motto">{t("title-motto")}</p>
        <nav>
          {latest && (
            <Button kind="quiet" tip={summaryText(latest)} onClick={() => load(latest.latest.key)}>
              {t("title-continue")}
            </Button>
          )}
          <GuideButton newcomer={!latest} />
          <Button kind="quiet" onClick={() => setDialog("setup")}>
            {t("title-new")}
          </Button>
          <Button kind="quiet" onClick={() => setDialog("load")}>
            {t("menu-load")}
          </Button>
          <Button kind="quiet" tip={t("menu-open-tip")} onClick={chooseFile}>
            {t("menu-open")}
          </Button>
          <Button kind="quiet" onClick={lookUp}>
            {t("encyclopedia")}
          </Button>
          <Button kind="quiet" onClick={() => setDialog("settings")}>
            {t("settings")}
          </Button>
        </nav>
      </div>
      <small class="credits">{t("title-credits")}</small>
      {dialog === "setup" && <SetupDialog onClose={close} />}
      {dialog === "load" && <LoadDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </main>
  );
}
