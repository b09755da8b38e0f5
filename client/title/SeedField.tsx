import diceIcon from "icon:rolling-dices";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../text";
import { Button } from "../widgets";
import { randomSeed } from "./setup";

const LARGEST_SEED = 999_999_999;

/** Why this text is no seed, or false if it is one. */
export function faultInSeed(seed: string): string | false {
  const fits = /^\d+$/.test(seed.trim()) && Number(seed) <= LARGEST_SEED;
  return !fits && t("setup-bad-seed", { most: LARGEST_SEED });
}

interface SeedFieldProps {
  readonly seed: string;
  onChange(seed: string): void;
}

export function SeedField({ seed, onChange }: SeedFieldProps): JSX.Element {
  const id = useId();
  const roll = (): void => onChange(String(randomSeed()));
  return (
    <>
      <label for={id}>{t("setup-seed")}</label>
      <div class="row-of">
        <input
          id={id}
          class="grow"
          inputMode="numeric"
          value={seed}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <Button icon={diceIcon} label={t("setup-roll")} onClick={roll} />
      </div>
    </>
  );
}
