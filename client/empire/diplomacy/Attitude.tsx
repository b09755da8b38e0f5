import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { signedText, t } from "../../text";
import { Tip } from "../../widgets";
import { Reasons } from "../measures";

/** What an AI thinks of the player, and why. */
export function Attitude({ card }: { readonly card: empire.PlayerCard }): JSX.Element | null {
  const { attitude, attitude_parts: parts } = card;
  if (attitude === null || !card.alive) {
    return null;
  }
  const tip = (
    <>
      <p>{t("attitude-tip")}</p>
      <Reasons lines={parts} />
    </>
  );
  const tone = attitude > 0 ? "good" : "bad";
  return (
    <Tip tip={tip} class={attitude === 0 ? "faint" : tone}>
      {attitude === 0
        ? t("attitude-neutral")
        : t(attitude > 0 ? "attitude-warm" : "attitude-cold", { amount: signedText(attitude) })}
    </Tip>
  );
}
