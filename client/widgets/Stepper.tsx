import type { JSX } from "preact";
import { numberText, t } from "../text";
import { Button } from "./Button";
import { SIGNS } from "./signs";

interface StepperProps {
  /** What is set, for the names of the two buttons. */
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  readonly step?: number;
  /** How the value is shown, if not as a plain number. */
  readonly text?: string;
  onChange(value: number): unknown;
}

/** A number between a minus and a plus. */
export function Stepper(props: StepperProps): JSX.Element {
  const { label, value, least = 0, most, step = 1, text, onChange } = props;
  return (
    <span class="stepper">
      <Button
        icon={SIGNS.minus}
        label={t("stepper-lower", { setting: label })}
        disabled={value <= least}
        onClick={() => onChange(Math.max(least, value - step))}
      />
      <strong>{text ?? numberText(value)}</strong>
      <Button
        icon={SIGNS.plus}
        label={t("stepper-raise", { setting: label })}
        disabled={value >= most}
        onClick={() => onChange(Math.min(most, value + step))}
      />
    </span>
  );
}
