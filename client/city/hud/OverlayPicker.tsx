import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Panel, SIGNS, useHotkeys } from "../../widgets";
import type { AtDesk, Lens } from "../desk";
import { serviceName } from "../names";
import { keyOf } from "../scene/overlays";

type PickerProps = Pick<AtDesk, "rules" | "desk">;

const plain = (overlay: city.Overlay): Lens => ({ overlay, service: null });

/** The overlays, in columns. A service is listed if some building's walker brings it. */
function columnsOf(rules: city.Rules): Record<string, Lens[]> {
  const meeting = (...needs: city.Need[]): Lens[] =>
    rules.services.flatMap(({ meets }, service) =>
      needs.includes(meets) && rules.buildings.some(({ patrol }) => patrol?.service === service)
        ? { overlay: "service", service }
        : [],
    );
  return {
    town: (["water", "food", "desirability", "tax"] as const).map(plain),
    risks: (["problems", "fire", "damage", "crime"] as const).map(plain),
    religion: [plain("gods"), ...meeting("gods")],
    health: [plain("medicine"), ...meeting("medicine", "baths", "barber")],
    education: [plain("education"), ...meeting("education")],
    entertainment: [plain("entertainment"), ...meeting("entertainment")],
  };
}

function lensName(rules: city.Rules, { overlay, service }: Lens): string {
  return service === null ? t(`streets-overlay-${overlay}`) : serviceName(rules, service);
}

export function OverlayPicker({ rules, desk }: PickerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const lens = desk.lens.value;
  const isShown = ({ overlay, service }: Lens) =>
    overlay === lens?.overlay && service === lens.service;

  function step(by: number): void {
    const cycle = [undefined, ...Object.values(columnsOf(rules)).flat()];
    const shown = cycle.findIndex((each) => each && isShown(each));
    desk.lens.value = cycle.at((Math.max(shown, 0) + by) % cycle.length);
  }
  function pick(chosen: Lens): void {
    desk.lens.value = isShown(chosen) ? undefined : chosen;
    setOpen(false);
  }
  useHotkeys({ overlay: step });

  return (
    <>
      <Button
        icon={SIGNS.eye}
        class="grow"
        tip={!open && t("streets-overlay-tip")}
        pressed={open || lens !== undefined}
        onClick={() => setOpen(!open)}
      >
        {t("streets-overlays")}
      </Button>
      {open && (
        <Panel title={t("streets-overlays")} class="streets-lenses" onClose={() => setOpen(false)}>
          {Object.entries(columnsOf(rules)).map(([column, lenses]) => (
            <section key={column}>
              <h3>{t(`streets-lenses-${column}`)}</h3>
              {lenses.map((each) => (
                <Button
                  key={`${each.overlay} ${each.service}`}
                  kind="row"
                  pressed={isShown(each)}
                  onClick={() => pick(each)}
                >
                  {lensName(rules, each)}
                </Button>
              ))}
            </section>
          ))}
        </Panel>
      )}
    </>
  );
}

/** Names the overlay in view, and says what its colours mean. */
export function Legend({ rules, desk }: PickerProps): JSX.Element | null {
  const lens = desk.lens.value;
  if (!lens) {
    return null;
  }
  function close(): void {
    desk.lens.value = undefined;
  }
  return (
    <Panel label={t("streets-legend")} class="streets-legend">
      <div class="row-of">
        <h2 class="grow">{lensName(rules, lens)}</h2>
        {keyOf(lens.overlay).map(({ colour, text }) => (
          <span key={text} class="streets-swatch" style={{ "--colour": `rgb(${colour})` }}>
            {text}
          </span>
        ))}
        <Button kind="quiet" icon={SIGNS.cross} label={t("streets-legend-close")} onClick={close} />
      </div>
      <p class="faint">{t(`streets-legend-${lens.overlay}`)}</p>
    </Panel>
  );
}
