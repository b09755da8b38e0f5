import laurels from "icon:laurels";
import towerIcon from "icon:stone-tower";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chooseFile } from "../frame/FileOpener";
import { LoadDialog, load, useSaves } from "../frame/saves";
import { t } from "../text";
import { Button, Icon } from "../widgets";
import { Backdrop } from "./Backdrop";
import { SetupDialog } from "./SetupDialog";
import "./title.css";

export function TitleScreen(): JSX.Element {
  const [dialog, setDialog] = useState<"setup" | "load">();
  const latest = useSaves()?.[0];
  const close = (): void => setDialog(undefined);

  return (
    <main class="title-screen">
      <Backdrop still={dialog !== undefined} />
      <div class="standard">
        <div class="emblem">
          <Icon shape={laurels} />
          <Icon shape={towerIcon} />
        </div>
        <h1>{t("title")}</h1>
        <p class="motto">{t("title-motto")}</p>
        <nav>
          {latest && (
            <Button kind="quiet" tip={latest.name} onClick={() => load(latest.name)}>
              {t("title-continue")}
            </Button>
          )}
          <Button kind="quiet" onClick={() => setDialog("setup")}>
            {t("title-new")}
          </Button>
          <Button kind="quiet" onClick={() => setDialog("load")}>
            {t("menu-load")}
          </Button>
          <Button kind="quiet" tip={t("menu-open-tip")} onClick={chooseFile}>
            {t("menu-open")}
          </Button>
        </nav>
      </div>
      <small class="credits">{t("title-credits")}</small>
      {dialog === "setup" && <SetupDialog onClose={close} />}
      {dialog === "load" && <LoadDialog onClose={close} />}
    </main>
  );
}
