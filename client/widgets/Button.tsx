import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../settings/shortcuts";
import { shortcutText } from "../text";
import { useHotkeys } from "./hotkeys";
import { Icon } from "./Icon";
import { useTip } from "./Tooltip";

interface ButtonProps {
  readonly onClick?: () => unknown;
  /** "primary" is the red one; "quiet" has no frame; "row" is a line of a list; "tile" a picture. */
  readonly kind?: "plain" | "primary" | "quiet" | "row" | "tile";
  readonly icon?: string;
  /** The name of a button that shows no words. It heads the tooltip. */
  readonly label?: string;
  readonly tip?: ComponentChildren;
  /** Bound for as long as the button is shown, and told in its tooltip. */
  readonly hotkey?: Action;
  /** A string is the reason, which the tooltip gives. */
  readonly disabled?: boolean | string;
  /** For a tool in hand, or a choice made. */
  readonly pressed?: boolean;
  readonly submit?: boolean;
  readonly autofocus?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = "plain", icon, label, tip, hotkey, disabled, children } = props;
  const press = disabled ? undefined : props.onClick;
  useHotkeys(hotkey ? { [hotkey]: press && (() => press()) } : {});

  const reason = typeof disabled === "string" && disabled;
  const heading = label ?? (hotkey && typeof children === "string" && children);
  const explanation = (heading || tip || reason || hotkey) && (
    <>
      {hotkey && <kbd>{shortcutText(hotkey)}</kbd>}
      {heading && <h4>{heading}</h4>}
      {tip && <div>{tip}</div>}
      {reason && <div class="bad">{reason}</div>}
    </>
  );

  return (
    <button
      type={props.submit && !disabled ? "submit" : "button"}
      class={`button ${kind} ${children ? "" : "wordless"} ${props.class ?? ""}`}
      aria-label={label}
      aria-pressed={props.pressed}
      aria-disabled={disabled ? true : undefined}
      autofocus={props.autofocus}
      onClick={() => press?.()}
      // A click must not take the focus, or Enter and Space would stop reaching the game.
      onMouseDown={(event) => event.preventDefault()}
      {...useTip(explanation)}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
