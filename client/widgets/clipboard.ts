import { t } from "../text";
import { toast } from "./toasts";

/** Copies a box's text. It is left selected, in case the browser refuses. */
export function copyText(box: HTMLTextAreaElement | null): void {
  box?.select();
  navigator.clipboard.writeText(box?.value ?? "").then(
    () => toast(t("clipboard-copied"), "good"),
    () => toast(t("clipboard-refused"), "bad"),
  );
}
