import type { JSX } from "preact";
import { t } from "../../text";
import { Button, Tip } from "../../widgets";

const MINUS = "M112 228h288v56H112z";
const PLUS = "M112 228h116V112h56v116h116v56H284v116h-56V284H112z";

interface StepperProps {
  readonly label: string;
  readonly tip: string;
  readonly value: number;
  readonly most: number;
  readonly text: string;
  onChange(value: number): unknown;
}

/** A setting from 0 up, changed by one at a time. */
export function Stepper({ label, tip, value, most, text, onChange }: StepperProps): JSX.Element {
  return (
    <div class="row-of streets-stepper">
      <Tip tip={tip} class="grow">
        {label}
      </Tip>
      <Button
        icon={MINUS}
        label={t("streets-lower", { setting: label })}
        disabled={value <= 0}
        onClick={() => onChange(value - 1)}
      />
      <strong>{text}</strong>
      <Button
        icon={PLUS}
        label={t("streets-raise", { setting: label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
