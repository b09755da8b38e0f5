import placeIcon from "icon:position-marker";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface EventLineProps {
  /** "good" and "bad" are marked. */
  readonly tone: string;
  /** Goes to the place, if it has one. */
  readonly onVisit?: (() => unknown) | null;
  readonly children: ComponentChildren;
}

/** One piece of news, in a `.news` column or a chronicle. */
export function EventLine({ tone, onVisit, children }: EventLineProps): JSX.Element {
  if (!onVisit) {
    return <p class={`event event-${tone}`}>{children}</p>;
  }
  return (
    <Button kind="row" class={`event event-${tone}`} onClick={onVisit}>
      <span class="grow">{children}</span>
      <Icon shape={placeIcon} class="faint" />
    </Button>
  );
}
