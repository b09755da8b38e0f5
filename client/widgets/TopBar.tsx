import menuIcon from "icon:hamburger-menu";
import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../settings/shortcuts";
import { t } from "../text";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { openMenu } from "./menu";
import { useTip } from "./Tooltip";

interface TopBarProps {
  /** Whose empire, or which city. */
  readonly title: string;
  /** Controls for the right-hand end. */
  readonly end?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The first child of a `.screen`, above its `.stage`. */
export function TopBar({ title, end, children }: TopBarProps): JSX.Element {
  return (
    <header class="top-bar stone">
      <div class="top-bar-banner">
        <Button kind="quiet" icon={menuIcon} label={t("menu")} hotkey="menu" onClick={openMenu} />
        <h1>{title}</h1>
      </div>
      <div class="top-bar-stats">{children}</div>
      <div class="top-bar-end">{end}</div>
    </header>
  );
}

interface StatProps {
  readonly icon: string;
  readonly label: string;
  /** Where the number comes from. */
  readonly tip?: ComponentChildren;
  readonly colour?: string;
  readonly hotkey?: Action;
  readonly onClick?: () => unknown;
  readonly children: ComponentChildren;
}

export function Stat(props: StatProps): JSX.Element {
  const { icon, label, tip, colour, hotkey, onClick, children } = props;
  const explanation = (
    <>
      <h4>{label}</h4>
      {tip}
    </>
  );
  const handlers = useTip(explanation);
  const content = (
    <>
      <span class="stat-icon" style={{ color: colour }}>
        <Icon shape={icon} label={label} />
      </span>
      {children}
    </>
  );
  return onClick ? (
    <Button kind="quiet" class="stat" tip={explanation} hotkey={hotkey} onClick={onClick}>
      {content}
    </Button>
  ) : (
    <div class="stat" {...handlers}>
      {content}
    </div>
  );
}
