import undoIcon from "icon:anticlockwise-rotation";
import hastenIcon from "icon:fast-forward-button";
import waitIcon from "icon:sands-of-time";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { Button, Icon, Panel, useHotkeys } from "../widgets";
import { openDialogs } from "../widgets/hotkeys";
import { endTurn, takeBack } from "./actions";
import { dutiesOf, hasBadNews } from "./duties";
import { type AtTable, townOf } from "./seat";

/** Between turns that end by themselves, so that the eye can follow and the hand can stop them. */
const HASTE_MS = 250;

export function TurnPanel({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const [ending, setEnding] = useState(false);
  const [hastening, setHastening] = useState(false);
  const playing = snapshot.my_turn && snapshot.winner === null;
  const duties = playing ? dutiesOf(table) : [];
  const free = duties.length === 0;

  async function end(): Promise<void> {
    if (playing && !ending) {
      setEnding(true);
      if (!(await endTurn(seat, snapshot))) {
        setHastening(false);
      }
      setEnding(false);
    }
  }

  function toggleHaste(): void {
    setHastening(!hastening);
    if (!hastening) {
      end();
    }
  }

  const needed = !playing || !free || hasBadNews(table) || openDialogs.value > 0;
  const settled = !ending && !seat.watching.value;
  useEffect(() => {
    if (!hastening || !settled) {
      return;
    }
    if (needed) {
      setHastening(false);
      return;
    }
    const timer = setTimeout(end, HASTE_MS);
    return () => clearTimeout(timer);
  }, [hastening, settled, needed, snapshot]);

  // In a campaign, Enter belongs to an open city's streets.
  const entersStreets = townOf(table, seat.city.value);
  useHotkeys({
    proceed: entersStreets ? undefined : (duties[0]?.attend ?? end),
    "end-turn": end,
    cancel: hastening ? toggleHaste : undefined,
    "next-unit": () => seat.selectNext(snapshot),
  });

  function showEnding(): void {
    seat.endingSeen.value = false;
  }

  return (
    <Panel class="turn-panel at-bottom" label={t("turn-panel")}>
      {duties.map(({ icon, text, attend }) => (
        <Button key={icon} kind="row" icon={icon} onClick={attend}>
          {text}
        </Button>
      ))}
      {ending && (
        <p class="turn-waiting" role="status">
          <Icon shape={waitIcon} />
          {t("turn-waiting")}
        </p>
      )}
      {playing ? (
        <div class="turn-buttons">
          <Button
            icon={undoIcon}
            label={t("undo")}
            hotkey="undo"
            disabled={!table.can_undo && t("undo-nothing")}
            onClick={() => takeBack(table)}
          />
          <Button
            kind={free ? "primary" : "plain"}
            class="end-turn grow"
            tip={t(free ? "turn-end-tip" : "turn-end-early-tip")}
            disabled={ending}
            onClick={end}
          >
            {t("turn-end")}
          </Button>
          <Button
            icon={hastenIcon}
            label={t("haste")}
            tip={t("haste-tip")}
            hotkey="hasten"
            pressed={hastening}
            disabled={!free && !hastening && t("haste-barred")}
            onClick={toggleHaste}
          />
        </div>
      ) : (
        <Button kind="primary" class="end-turn" onClick={showEnding}>
          {t("turn-result")}
        </Button>
      )}
    </Panel>
  );
}
