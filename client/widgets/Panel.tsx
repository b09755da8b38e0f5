import type { ComponentChildren, JSX } from "preact";
import { t } from "../text";
import { Button } from "./Button";
import { SIGNS } from "./signs";

interface PanelProps {
  readonly title?: string;
  /** What a screen reader calls a panel with no title. */
  readonly label?: string;
  /** Adds a close button, and binds Escape to it. */
  readonly onClose?: () => unknown;
  /** Dark stone suits tools, and parchment things to read. */
  readonly surface?: "stone" | "parchment";
  /** Stays in sight while the body scrolls. */
  readonly footer?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Panel(props: PanelProps): JSX.Element {
  const { title, label, onClose, surface = "stone", footer, children } = props;
  return (
    <section class={`panel ${surface} ${props.class ?? ""}`} aria-label={label ?? title}>
      {title && (
        <header class="panel-head">
          <h2>{title}</h2>
          {onClose && (
            <Button
              kind="quiet"
              icon={SIGNS.cross}
              label={t("close")}
              hotkey="cancel"
              onClick={onClose}
            />
          )}
        </header>
      )}
      <div class="panel-body">{children}</div>
      {footer && <footer class="panel-foot">{footer}</footer>}
    </section>
  );
}
