import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keyText, listText, t } from "../text";
import { Button, SIGNS } from "../widgets";
import { keyOf, keysOf, rebound } from "./keys";
import { type Action, clashesUnder, GROUPS, SHORTCUTS } from "./shortcuts";

const SLOTS = [0, 1];
/** These only ever go with another key, or belong to the browser. */
const NOT_KEYS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Tab"];

interface Slot {
  readonly action: Action;
  readonly slot: number;
}

function bind({ action, slot }: Slot, key?: string): void {
  const keys = keysOf(action).toSpliced(slot, 1, ...(key ? [key] : []));
  rebound.value = { ...rebound.value, [action]: [...new Set(keys)] };
}

/** Every action with its keys. Choose a key, and press another in its place. */
export function KeyTable(): JSX.Element {
  const [asking, setAsking] = useState<Slot>();

  useLayoutEffect(() => {
    if (!asking) {
      return;
    }
    const press = (event: KeyboardEvent): void => {
      if (NOT_KEYS.includes(event.key)) {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (event.key !== "Escape") {
        bind(asking, keyOf(event));
      }
      setAsking(undefined);
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  }, [asking]);

  return (
    <>
      <p class="faint">{t("settings-keys-intro")}</p>
      <div class="key-table">
        {GROUPS.map(({ name, actions }) => (
          <section key={name} aria-label={t(`settings-keys-${name}`)}>
            <h3>{t(`settings-keys-${name}`)}</h3>
            <ul>
              {actions.map((action) => (
                <KeyRow
                  key={action}
                  action={action}
                  asked={asking?.action === action ? asking.slot : undefined}
                  onAsk={setAsking}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}

interface KeyRowProps {
  readonly action: Action;
  /** The slot that is waiting for a press. */
  readonly asked: number | undefined;
  onAsk(slot: Slot | undefined): void;
}

function KeyRow({ action, asked, onAsk }: KeyRowProps): JSX.Element {
  const name = t(SHORTCUTS[action].label);
  const keys = keysOf(action);
  const clashes = clashesUnder(rebound.value, action).map((other) => t(SHORTCUTS[other].label));

  function unbind(slot: number): void {
    bind({ action, slot });
    onAsk(undefined);
  }

  return (
    <li class="row-of">
      <span class="grow">
        {name}
        {clashes.length > 0 && (
          <small class="bad" role="status">
            {t("settings-clash", { others: listText(clashes) })}
          </small>
        )}
      </span>
      {asked !== undefined && keys[asked] && (
        <Button
          kind="quiet"
          icon={SIGNS.cross}
          label={t("settings-unbind")}
          onClick={() => unbind(asked)}
        />
      )}
      {SLOTS.map((slot) => {
        const key = keys[slot] ? keyText(keys[slot]) : "–";
        return (
          <Button
            key={slot}
            kind="tile"
            label={t("settings-key", { action: name, slot: slot + 1, key })}
            pressed={asked === slot}
            onClick={() => onAsk(asked === slot ? undefined : { action, slot })}
          >
            {asked === slot ? t("settings-press") : key}
          </Button>
        );
      })}
    </li>
  );
}
