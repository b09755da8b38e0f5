import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keeping, link, opened } from "../connection";
import { t } from "../text";
import { toast } from "../widgets";
import { load } from "./saves";

/** A program that was started again has no game open, but has stored this one. */
async function resume(): Promise<void> {
  const key = keeping.peek()?.key;
  if (!key || !(await load(key))) {
    toast(t("link-restarted"));
  }
}

/** Says that the connection is lost, and takes the game up again when it returns. */
export function LinkBanner(): JSX.Element | null {
  const lost = link.value === "lost";
  const banner = useRef<HTMLParagraphElement>(null);
  // A popover is drawn above even a modal dialog.
  useLayoutEffect(() => banner.current?.showPopover(), [lost]);
  useEffect(() => {
    if (!lost || !opened.peek()) {
      return;
    }
    return () => {
      if (!opened.peek()) {
        resume();
      }
    };
  }, [lost]);
  return lost ? (
    <p ref={banner} class="link-lost" role="alert" popover="manual">
      {t("link-lost")}
    </p>
  ) : null;
}
