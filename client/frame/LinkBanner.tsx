import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { link, opened, send } from "../connection";
import { t } from "../text";
import { toast } from "../widgets";
import { load } from "./saves";

/** A program that is stopped saves its game within this many seconds of dropping the link. */
const PARTING_SECONDS = 5;

/** A program that was started again has no game open, but saved this one as it stopped. */
async function resume(lostAt: number): Promise<void> {
  const [newest] = (await send({ type: "list_saves" })).saves ?? [];
  if (newest && newest.saved_at >= lostAt - PARTING_SECONDS) {
    await load(newest.name);
  } else {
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
    const lostAt = Date.now() / 1000;
    return () => {
      if (!opened.peek()) {
        resume(lostAt);
      }
    };
  }, [lost]);
  return lost ? (
    <p ref={banner} class="link-lost" role="alert" popover="manual">
      {t("link-lost")}
    </p>
  ) : null;
}
