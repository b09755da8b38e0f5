import type { JSX } from "preact";
import { numberText } from "../../text";
import { Meter } from "../../widgets";

interface GaugeProps {
  readonly label: string;
  readonly value: number;
  readonly most?: number;
  /** Where it is heading, shown paler. */
  readonly target?: number;
  readonly colour?: string;
  /** How the value is shown, if not as a plain number. */
  readonly text?: string;
}

/** A meter, between its name and its value. */
export function Gauge(props: GaugeProps): JSX.Element {
  const { label, value, most = 100, target = value, colour, text } = props;
  return (
    <div class="streets-gauge">
      <span class="faint">{label}</span>
      <Meter label={label} value={value} coming={target - value} most={most} colour={colour} />
      <strong>{text ?? numberText(value)}</strong>
    </div>
  );
}
