import type { ComponentChildren, JSX } from "preact";
import { clamp } from "../../map/geometry";
import { useTip } from "../../widgets";

interface AmountProps {
  readonly label: string;
  readonly tip?: ComponentChildren;
  readonly value: number;
  readonly most: number;
  /** Where the slider ends, if the numbers past it are seldom wanted. They can still be typed. */
  readonly span?: number;
  onChange(value: number): void;
}

/** A whole number from 0, to slide or to type. */
export function Amount({ label, tip, value, most, span, onChange }: AmountProps): JSX.Element {
  function change({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    onChange(clamp(Math.round(currentTarget.valueAsNumber) || 0, 0, most));
  }
  return (
    <div class="siege-amount" {...useTip(tip)}>
      <span>{label}</span>
      <input
        type="range"
        aria-hidden
        tabIndex={-1}
        min={0}
        max={span ?? most}
        value={value}
        onInput={change}
        // The keys belong to the game again as soon as the slider is let go.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <input type="number" aria-label={label} min={0} max={most} value={value} onInput={change} />
    </div>
  );
}
