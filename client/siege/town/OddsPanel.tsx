import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { game } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Panel } from "../../widgets";
import { Estimate } from "./Estimate";

/** An estimate takes many sieges, so a plan that has changed is weighed only when asked. */
export function OddsPanel({ order }: { readonly order: game.AssaultOrder }): JSX.Element {
  const [weighed, setWeighed] = useState(order);
  const current = JSON.stringify(weighed) === JSON.stringify(order);
  return (
    <Panel title={t("assault-odds")} class="siege-findings">
      {current ? (
        <Estimate order={weighed} />
      ) : (
        <Button onClick={() => setWeighed(order)}>{t("assault-weigh")}</Button>
      )}
    </Panel>
  );
}
