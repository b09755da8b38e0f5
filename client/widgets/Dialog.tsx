import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { openDialogs } from "./hotkeys";
import { Panel } from "./Panel";

interface DialogProps {
  readonly title: string;
  /** Without it the dialog cannot be dismissed, and must be answered. */
  readonly onClose?: () => unknown;
  /** The buttons along the bottom. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, onClose, actions, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>("[autofocus]") ?? dialog)?.focus();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      dialog?.close();
    };
  }, []);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
      onClose?.();
    }
  }

  return (
    <dialog
      ref={element}
      class={`dialog ${props.class ?? ""}`}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
      onCancel={(event) => event.preventDefault()}
    >
      <Panel title={title} surface="parchment" onClose={onClose} footer={actions}>
        {children}
      </Panel>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly verb: string;
  /** For what nothing can undo: Enter alone then cancels. */
  readonly final?: boolean;
  readonly onConfirm: () => unknown;
  /** Called after either answer. */
  readonly onClose: () => unknown;
  readonly children: ComponentChildren;
}

export function Confirm(props: ConfirmProps): JSX.Element {
  const { title, verb, final = false, onConfirm, onClose, children } = props;

  function goAhead(): void {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button autofocus={final} onClick={onClose}>
        {t("cancel")}
      </Button>
      <Button kind="primary" autofocus={!final} onClick={goAhead}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
