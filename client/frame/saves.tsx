import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, link, send } from "../connection";
import type { server } from "../generated/protocol";
import { momentText, say, t } from "../text";
import { Button, Dialog, toast } from "../widgets";

/** The saved games, newest first; undefined until they are known. */
export function useSaves(): readonly server.SaveEntry[] | undefined {
  const [saves, setSaves] = useState<readonly server.SaveEntry[]>();
  const linked = link.value === "open";
  useEffect(() => {
    if (linked) {
      send({ type: "list_saves" }).then((reply) => {
        setSaves(reply.saves ?? []);
        if (reply.refusal) {
          toast(say(reply.refusal), "bad");
        }
      });
    }
  }, [linked]);
  return saves;
}

export function load(name: string): Promise<boolean> {
  return attempt({ type: "load_game", name });
}

interface SaveListProps {
  readonly saves: readonly server.SaveEntry[];
  onChoose(name: string): unknown;
}

function SaveList({ saves, onChoose }: SaveListProps): JSX.Element {
  return (
    <ul class="save-list">
      {saves.map(({ name, saved_at }) => (
        <li key={name}>
          <Button kind="row" onClick={() => onChoose(name)}>
            <b class="grow">{name}</b>
            <small class="faint">{momentText(saved_at)}</small>
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function LoadDialog({ onClose }: { onClose(): void }): JSX.Element {
  const saves = useSaves();
  return (
    <Dialog title={t("menu-load")} class="saves" onClose={onClose}>
      {saves?.length === 0 ? (
        <p class="faint">{t("saves-none")}</p>
      ) : (
        <SaveList saves={saves ?? []} onChoose={load} />
      )}
    </Dialog>
  );
}

interface SaveDialogProps {
  readonly suggestion: string;
  onSaved(): void;
  onClose(): void;
}

export function SaveDialog({ suggestion, onSaved, onClose }: SaveDialogProps): JSX.Element {
  const saves = useSaves() ?? [];
  const [typed, setTyped] = useState(suggestion);
  const name = typed.trim();
  const replacing = saves.some((save) => save.name === name);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await attempt({ type: "save_game", name })) {
      toast(t("saves-saved", { name }), "good");
      onSaved();
    }
  }

  return (
    <Dialog title={t("menu-save")} class="saves" onClose={onClose}>
      <form class="row-of" onSubmit={save}>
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
      {saves.length > 0 && <SaveList saves={saves} onChoose={setTyped} />}
    </Dialog>
  );
}
