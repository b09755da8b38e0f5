import damageIcon from "icon:broken-wall";
import fireIcon from "icon:flame";
import appealIcon from "icon:flowers";
import waterIcon from "icon:water-drop";
import foodIcon from "icon:wheat";
import type { JSX } from "preact";
import type { city } from "../generated/protocol";
import { t } from "../text";
import { Button, Panel, useHotkeys } from "../widgets";

const OVERLAYS: readonly (readonly [city.Overlay, string])[] = [
  ["water", waterIcon],
  ["food", foodIcon],
  ["desirability", appealIcon],
  ["fire", fireIcon],
  ["damage", damageIcon],
];

interface OverlayPickerProps {
  readonly overlay: city.Overlay | undefined;
  onPick(overlay: city.Overlay | undefined): void;
}

export function OverlayPicker({ overlay, onPick }: OverlayPickerProps): JSX.Element {
  const shown = OVERLAYS.findIndex(([kind]) => kind === overlay);
  useHotkeys({ o: () => onPick(OVERLAYS[shown + 1]?.[0]) });
  return (
    <Panel label={t("streets-overlays")} class="streets-overlays at-bottom">
      <div class="row-of">
        {OVERLAYS.map(([kind, icon]) => (
          <Button
            key={kind}
            icon={icon}
            label={t(`streets-overlay-${kind}`)}
            tip={t("streets-overlay-tip")}
            pressed={kind === overlay}
            onClick={() => onPick(kind === overlay ? undefined : kind)}
          />
        ))}
      </div>
    </Panel>
  );
}

export function Legend({ overlay }: { readonly overlay: city.Overlay }): JSX.Element {
  return <Panel class="streets-banner">{t(`streets-legend-${overlay}`)}</Panel>;
}
