import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** A drop-down list after its label. They are two cells, for a grid or a row. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, onChange } = props;
  const id = useId();
  function choose({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void {
    onChange(options[currentTarget.selectedIndex]?.[0] ?? value);
  }
  return (
    <>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={choose}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </>
  );
}
