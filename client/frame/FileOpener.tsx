import { signal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { upload } from "../connection";
import { t } from "../text";
import { Button, Dialog } from "../widgets";

const picker = createRef<HTMLInputElement>();
const failure = signal<string | undefined>(undefined);

/** Asks the player for a file to open. */
export function chooseFile(): void {
  picker.current?.click();
}

async function open(files: FileList | null | undefined): Promise<void> {
  if (files) {
    failure.value = await upload([...files]);
  }
}

/** Text that is dragged into a field is the field's own business. */
function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

function dismiss(): void {
  failure.value = undefined;
}

/** Opens a file that is chosen, or dropped anywhere on the page. */
export function FileOpener(): JSX.Element {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    function hover(event: DragEvent): void {
      if (carriesFiles(event)) {
        event.preventDefault();
        setHovering(true);
      }
    }
    function drop(event: DragEvent): void {
      if (carriesFiles(event)) {
        event.preventDefault();
        setHovering(false);
        open(event.dataTransfer?.files);
      }
    }
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", () => setHovering(false), options);
    addEventListener("drop", drop, options);
    return () => listeners.abort();
  }, []);

  function chosen({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    open(input.files);
    // So that choosing the same file again is a change.
    input.value = "";
  }

  const close = (
    <Button autofocus onClick={dismiss}>
      {t("file-refused-close")}
    </Button>
  );
  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={chosen} />
      {hovering && <h2 class="drop-target">{t("file-drop")}</h2>}
      {failure.value && (
        <Dialog title={t("file-refused")} onClose={dismiss} actions={close}>
          <p role="alert">{failure.value}</p>
        </Dialog>
      )}
    </>
  );
}
