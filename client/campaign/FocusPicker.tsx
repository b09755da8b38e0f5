import type { JSX } from "preact";
import type { city } from "../generated/protocol";
import { hasText, t } from "../text";
import { useTip } from "../widgets";

const PLAYER = "player";

interface FocusPickerProps {
  readonly rules: city.Rules;
  readonly label: string;
  /** Null where the player governs, and undefined for several towns that differ. */
  readonly focus: number | null | undefined;
  readonly disabled?: boolean;
  /** Given the command that makes the choice so. */
  onChoose(command: city.Command, focus: number | null): unknown;
}

/** G-GOV-1: a governor with a focus, or the player. */
export function FocusPicker(props: FocusPickerProps): JSX.Element {
  const { rules, label, focus, disabled, onChoose } = props;
  const about = `governor-about-${focus === null ? PLAYER : rules.focuses[focus ?? -1]?.key}`;

  function choose({ currentTarget: select }: JSX.TargetedEvent<HTMLSelectElement>): void {
    if (select.value === PLAYER) {
      onChoose({ type: "take_over" }, null);
    } else {
      onChoose({ type: "appoint_governor", focus: Number(select.value) }, Number(select.value));
    }
    // Outside a dialog, a list that kept the focus would keep the game's keys too.
    if (!select.closest("dialog")) {
      select.blur();
    }
  }

  return (
    <select
      aria-label={label}
      value={focus === null ? PLAYER : (focus ?? "")}
      disabled={disabled}
      onChange={choose}
      {...useTip(hasText(about) && t(about))}
    >
      {focus === undefined && (
        <option value="" disabled>
          {t("governor-choose")}
        </option>
      )}
      {rules.focuses.map(({ key }, id) => (
        <option key={key} value={id}>
          {t(`focus-${key}`)}
        </option>
      ))}
      <option value={PLAYER}>{t("governor-player")}</option>
    </select>
  );
}
