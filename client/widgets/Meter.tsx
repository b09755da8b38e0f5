import type { JSX } from "preact";

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  /** What is about to be added, shown paler. */
  readonly coming?: number;
  /** A CSS colour, such as "var(--food)". */
  readonly colour?: string;
}

export function Meter({ label, value, most, coming = 0, colour }: MeterProps): JSX.Element {
  const width = (part: number): string => `${Math.min(100, (100 * part) / Math.max(most, 1))}%`;
  return (
    <div
      class="meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.min(value, most)}
      aria-valuemax={most}
      style={{ "--fill": colour }}
    >
      {coming > 0 && <div class="coming" style={{ width: width(value + coming) }} />}
      <div style={{ width: width(value) }} />
    </div>
  );
}
