import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../../text";
import { Button, copyText, Dialog, toast } from "../../widgets";
import { openDialogs } from "../../widgets/hotkeys";
import type { AtDesk, Desk } from "../desk";
import { BlueprintPicture } from "./BlueprintPicture";
import { termsText } from "./Shelf";
import { listBlueprints, saveBlueprint, saved, useBlueprint } from "./store";

/** Text that is pasted onto the town is taken for a blueprint. */
export function usePastedBlueprints(desk: Desk): void {
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData("text");
      if (text && openDialogs.peek() === 0) {
        event.preventDefault();
        desk.draft({ name: "", text });
      }
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, [desk]);
}

/** One blueprint as text: to name and save, to pass on, or to paste in. */
export function DraftDialog({ rules, desk }: AtDesk): JSX.Element {
  const [draft, setDraft] = useState(desk.drafted);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    listBlueprints();
  }, []);
  const { text } = draft;
  const name = draft.name.trim();
  const { view, refusal } = useBlueprint(text);
  const blank = text.trim() === "";
  const replacing = saved.value.some((other) => other.name === name);
  const unreadable = refusal ? say(refusal) : !view;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (view && (await saveBlueprint({ name, text }))) {
      toast(t("shelf-saved", { name }), "good");
      desk.open("shelf");
    }
  }

  const actions = (
    <>
      <Button disabled={blank} onClick={() => copyText(box.current)}>
        {t("shelf-copy-text")}
      </Button>
      <Button disabled={unreadable} onClick={() => view && desk.take({ name, text, view })}>
        {t("shelf-stamp")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("shelf-draft")} class="draft" onClose={desk.closeDialog} actions={actions}>
      <form class="row-of" onSubmit={save}>
        <input
          class="grow"
          aria-label={t("shelf-name")}
          placeholder={t("shelf-name")}
          value={draft.name}
          autofocus={desk.drafted.text !== ""}
          onInput={({ currentTarget }) => setDraft({ ...draft, name: currentTarget.value })}
        />
        <Button
          kind="primary"
          submit
          disabled={unreadable || (name === "" && t("server-blueprint-unnamed"))}
        >
          {t(replacing ? "saves-replace" : "saves-save")}
        </Button>
      </form>
      <div class="draft-sides">
        <BlueprintPicture rules={rules} view={view} />
        <textarea
          ref={box}
          aria-label={t("shelf-text")}
          placeholder={t("shelf-paste-here")}
          spellcheck={false}
          wrap="off"
          value={text}
          autofocus={desk.drafted.text === ""}
          onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
        />
      </div>
      <p class={refusal && !blank ? "bad" : "faint"} role="status">
        {view && termsText(view)}
        {refusal && !blank && say(refusal)}
      </p>
    </Dialog>
  );
}
