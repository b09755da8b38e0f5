import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../connection";
import { t } from "../../text";
import { Button, Dialog, toast } from "../../widgets";
import { useSaves } from "./list";
import { sendPicture } from "./pictures";
import { SaveRow } from "./SaveRow";
import { titleText } from "./words";
import "./saves.css";

interface SaveDialogProps {
  readonly suggestion: string;
  onSaved(): void;
  onClose(): void;
}

export function SaveDialog({ suggestion, onSaved, onClose }: SaveDialogProps): JSX.Element {
  const named = (useSaves() ?? []).filter((save) => save.name !== null);
  const [typed, setTyped] = useState(suggestion);
  const name = typed.trim();
  const replacing = named.some((save) => save.name === name);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    await sendPicture();
    if (await attempt({ type: "save_game", name })) {
      toast(t("saves-saved", { name }), "good");
      onSaved();
    }
  }

  return (
    <Dialog title={t("menu-save")} class="save-as unlinked" onClose={onClose}>
      <form class="row-of" onSubmit={submit}>
        <input
          class="grow"
          aria-label={t("saves-name")}
          value={typed}
          autofocus
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary" submit disabled={name === ""}>
          {t(replacing ? "saves-replace" : "saves-save")}
        </Button>
      </form>
      {named.length > 0 && (
        <ul class="save-rows">
          {named.map((save) => (
            <SaveRow
              key={save.name}
              entry={save.latest}
              title={titleText(save)}
              chosen={save.name === name}
              onChoose={() => setTyped(titleText(save))}
            />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
