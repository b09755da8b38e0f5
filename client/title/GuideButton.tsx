import type { JSX } from "preact";
import { t } from "../text";
import { Button } from "../widgets";
import { COMMON_SEED, defaultsFor, startGame } from "./setup";

const FIRST_CAMPAIGN = "first_campaign";

function beginGuide(): Promise<boolean> {
  return startGame({ ...defaultsFor("campaign"), scenario: FIRST_CAMPAIGN }, COMMON_SEED);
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
