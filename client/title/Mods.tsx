import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send } from "../connection";
import type { server } from "../generated/protocol";
import { say, t, textIn } from "../text";
import { Button, Dialog } from "../widgets";
import "./mods.css";

/** Opens the list of mods. The program keeps the choice, and makes new games with it. */
export function ModsButton({ onChange }: { onChange(): void }): JSX.Element {
  const [list, setList] = useState<server.ModList | null>(null);
  const [fault, setFault] = useState("");
  const [open, setOpen] = useState(false);

  async function ask(body: server.Request["body"]): Promise<boolean> {
    const { mods, refusal } = await send(body);
    setList((shown) => mods ?? shown);
    setFault(refusal ? say(refusal) : "");
    return !refusal;
  }

  useEffect(() => {
    ask({ type: "list_mods" });
  }, [open]);

  async function choose(keys: readonly string[]): Promise<void> {
    if (await ask({ type: "choose_mods", keys })) {
      onChange();
    }
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {t("mods-button", { count: list?.chosen.length ?? 0 })}
      </Button>
      {open && list && (
        <ModsDialog list={list} fault={fault} onChoose={choose} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface ModsDialogProps {
  readonly list: server.ModList;
  readonly fault: string;
  onChoose(keys: readonly string[]): void;
  onClose(): void;
}

function ModsDialog({ list, fault, onChoose, onClose }: ModsDialogProps): JSX.Element {
  const chosen = list.chosen.filter((key) => list.mods.some((mod) => mod.key === key));
  const toggle = (key: string): void =>
    onChoose(chosen.includes(key) ? chosen.filter((each) => each !== key) : [...chosen, key]);
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      {t("mods-done")}
    </Button>
  );
  return (
    <Dialog title={t("mods-title")} class="mods" onClose={onClose} actions={done}>
      <ul>
        {list.mods.map(({ key, text }) => (
          <li key={key}>
            <Button pressed={chosen.includes(key)} onClick={() => toggle(key)}>
              <span class="mod-order" aria-hidden="true">
                {chosen.indexOf(key) + 1 || ""}
              </span>
              <b>{textIn(text, "mod-name") ?? key}</b>
              <span>{textIn(text, "mod-about")}</span>
            </Button>
          </li>
        ))}
      </ul>
      {fault && (
        <p class="bad mod-faults" role="alert">
          {fault}
        </p>
      )}
      <p>{t("mods-help", { folder: list.folder })}</p>
    </Dialog>
  );
}
