import ruinIcon from "icon:ancient-ruins";
import laurelsIcon from "icon:laurels-trophy";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sound } from "../sound/mixer";
import { t } from "../text";
import { Icon } from "./Icon";

interface VerdictProps {
  readonly won: boolean;
  /** How it came about. */
  readonly children: ComponentChildren;
}

/** The head of the dialog that ends a game. */
export function Verdict({ won, children }: VerdictProps): JSX.Element {
  useEffect(() => sound(won ? "victory" : "defeat"), [won]);
  return (
    <div class="verdict">
      <span class="crest">
        <Icon shape={won ? laurelsIcon : ruinIcon} />
      </span>
      <h1>{t(won ? "ending-victory" : "ending-defeat")}</h1>
      <p>{children}</p>
    </div>
  );
}
