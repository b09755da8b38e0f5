import { Fragment, type JSX } from "preact";
import type { siege } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Meter, Panel, Tip } from "../../widgets";
import { sideName, troopName } from "../names";
import { TroopIcon } from "../TroopIcon";
import { type AtTable, talliesOf } from "../table";

export const SIDES: readonly siege.Side[] = ["attack", "defence"];

/** Both sides' troops by kind, with how many still stand. */
export function Forces(props: AtTable): JSX.Element {
  return (
    <Panel label={t("siege-forces")} class="siege-forces">
      {SIDES.map((side) => (
        <Force key={side} {...props} side={side} />
      ))}
    </Panel>
  );
}

function Force(props: AtTable & { readonly side: siege.Side }): JSX.Element {
  const { rules, snapshot, colours, side } = props;
  const tallies = talliesOf(snapshot, side);
  return (
    <section aria-label={sideName(props, side)}>
      <h3>{sideName(props, side)}</h3>
      {tallies.length === 0 && <p class="faint">{t("siege-nobody")}</p>}
      {tallies.map(({ kind, alive, count }) => (
        <div key={kind} class="siege-tally">
          <TroopIcon rules={rules} kind={kind} colour={colours[side]} />
          <span>{troopName(rules, kind, count)}</span>
          <span>
            {numberText(alive)} <span class="faint">/ {numberText(count)}</span>
          </span>
          <Meter
            label={troopName(rules, kind, count)}
            value={alive}
            most={count}
            colour={colours[side]}
          />
        </div>
      ))}
    </section>
  );
}

/** The same in little, for while the plan is made. */
export function Rosters(props: AtTable): JSX.Element | null {
  const { rules, snapshot, colours } = props;
  const present = SIDES.filter((side) => talliesOf(snapshot, side).length > 0);
  return present.length === 0 ? null : (
    <Panel label={t("siege-forces")} class="siege-rosters at-bottom">
      {present.map((side) => (
        <Fragment key={side}>
          <h3>{sideName(props, side)}</h3>
          <div>
            {talliesOf(snapshot, side).map(({ kind, count }) => (
              <Tip key={kind} tip={troopName(rules, kind, count)}>
                <TroopIcon rules={rules} kind={kind} colour={colours[side]} size={26} />
                {numberText(count)}
              </Tip>
            ))}
          </div>
        </Fragment>
      ))}
    </Panel>
  );
}
