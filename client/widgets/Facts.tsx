import type { ComponentChildren, JSX } from "preact";
import { useTip } from "./Tooltip";

/** A table of names and values, made of `Fact`s. */
export function Facts({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <dl class="facts">{children}</dl>;
}

interface FactProps {
  readonly name: ComponentChildren;
  readonly tip?: ComponentChildren;
  /** Ruled off from the lines above. */
  readonly total?: boolean;
  readonly children: ComponentChildren;
}

export function Fact({ name, tip, total, children }: FactProps): JSX.Element {
  return (
    <div class={total ? "total" : undefined} {...useTip(tip)}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
