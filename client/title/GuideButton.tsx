import type { JSX } from "preact";
import { attempt } from "../connection";
import { t } from "../text";
import { Button } from "../widgets";
import { defaultsFor } from "./missions";

const FIRST_CAMPAIGN = "first_campaign";

function beginGuide(): Promise<boolean> {
  return attempt({
    type: "new_game",
    setup: { ...defaultsFor("campaign"), scenario: FIRST_CAMPAIGN, seed: 1 },
  });
}

/** It stands out for a newcomer, who has no game to continue. */
export function GuideButton({ newcomer }: { readonly newcomer: boolean }): JSX.Element {
  return (
    <Button
      kind={newcomer ? "plain" : "quiet"}
      class={newcomer ? "first-choice" : undefined}
      tip={t("guide-begin-tip")}
      onClick={beginGuide}
    >
      {t("guide-begin")}
    </Button>
  );
}
