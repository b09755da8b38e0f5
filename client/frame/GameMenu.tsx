import bookIcon from "icon:book-cover";
import exportIcon from "icon:cloud-download";
import settingsIcon from "icon:cog";
import restartIcon from "icon:cycle";
import quitIcon from "icon:exit-door";
import openIcon from "icon:open-folder";
import saveIcon from "icon:quill-ink";
import loadIcon from "icon:scroll-unfurled";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RestartButton } from "../city";
import { attempt, download, keeping } from "../connection";
import { lookUp } from "../encyclopedia";
import type { game } from "../generated/protocol";
import { SettingsDialog } from "../settings/SettingsDialog";
import { t, yearText } from "../text";
import { Button, Dialog, toast } from "../widgets";
import { chooseFile } from "./FileOpener";
import { LoadDialog, SaveDialog, sendPicture } from "./saves";

interface GameMenuProps {
  readonly mode: game.Mode;
  readonly screen: game.Screen;
  onClose(): void;
}

export function GameMenu({ mode, screen, onClose }: GameMenuProps): JSX.Element {
  const [page, setPage] = useState<"menu" | "save" | "load" | "settings">("menu");
  const name = suggestedName(mode, screen);

  async function exportAndClose(): Promise<void> {
    if (await exportGame(mode, screen)) {
      onClose();
    }
  }

  async function quit(): Promise<void> {
    await sendPicture();
    await attempt({ type: "quit_game" });
  }

  if (page === "save") {
    return <SaveDialog suggestion={name} onSaved={onClose} onClose={() => setPage("menu")} />;
  }
  if (page === "load") {
    return <LoadDialog onClose={() => setPage("menu")} />;
  }
  if (page === "settings") {
    return <SettingsDialog onClose={() => setPage("menu")} />;
  }
  return (
    <Dialog title={t("menu")} class="game-menu" onClose={onClose}>
      <Button kind="primary" autofocus onClick={onClose}>
        {t("menu-resume")}
      </Button>
      <Button icon={saveIcon} onClick={() => setPage("save")}>
        {t("menu-save")}
      </Button>
      <Button icon={loadIcon} onClick={() => setPage("load")}>
        {t("menu-load")}
      </Button>
      <Button icon={exportIcon} tip={t("menu-export-tip")} onClick={exportAndClose}>
        {t("menu-export")}
      </Button>
      <Button icon={openIcon} tip={t("menu-open-tip")} onClick={chooseFile}>
        {t("menu-open")}
      </Button>
      <Button icon={bookIcon} hotkey="encyclopedia" onClick={lookUp}>
        {t("encyclopedia")}
      </Button>
      <Button icon={settingsIcon} onClick={() => setPage("settings")}>
        {t("settings")}
      </Button>
      {screen.type === "streets_screen" && screen.can_restart && (
        <RestartButton icon={restartIcon} />
      )}
      <Button icon={quitIcon} onClick={quit}>
        {t("menu-quit")}
      </Button>
      {keeping.value?.trouble ? (
        <small class="bad">
          {t("saves-trouble")} {t("saves-cannot-leave")}
        </small>
      ) : (
        <small class="faint">{t("menu-autosave")}</small>
      )}
    </Dialog>
  );
}

/** Downloads the open game, or shows why it cannot. */
export async function exportGame(mode: game.Mode, screen: game.Screen): Promise<boolean> {
  const fault = await download(`${suggestedName(mode, screen)}.limes`);
  if (fault) {
    toast(fault, "bad");
  }
  return !fault;
}

function suggestedName(mode: game.Mode, screen: game.Screen): string {
  const kind = t(`mode-${mode}`);
  const year = yearOf(screen);
  return year === undefined ? kind : t("saves-suggestion", { kind, year: yearText(year) });
}

function yearOf(screen: game.Screen): number | undefined {
  if (screen.type === "world_screen") {
    return screen.snapshot.year;
  }
  return screen.type === "streets_screen" ? screen.town?.year : undefined;
}
