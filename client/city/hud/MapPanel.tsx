import turnIcon from "icon:clockwise-rotation";
import cloneIcon from "icon:eyedropper";
import flatIcon from "icon:flat-platform";
import type { JSX } from "preact";
import { t } from "../../text";
import { Button, Panel, useHotkeys } from "../../widgets";
import { canTurn, cloneAt } from "../build/tools";
import type { AtDesk } from "../desk";
import { Minimap } from "./Minimap";
import { OverlayPicker } from "./OverlayPicker";

/** The minimap, under the tools for seeing and handling the town. */
export function MapPanel(props: AtDesk): JSX.Element {
  const { rules, desk } = props;
  const { tool, flat, turns } = desk;
  const takeDropper = () => desk.take(tool.value === "clone" ? undefined : "clone");
  function clone(): void {
    const cell = desk.hovered.peek();
    if (cell) {
      cloneAt(props, cell);
    } else {
      takeDropper();
    }
  }
  useHotkeys({ clone });
  return (
    <Panel label={t("streets-map-tools")} class="streets-map at-bottom">
      <div class="streets-map-tools">
        <OverlayPicker rules={rules} desk={desk} />
        <Button
          icon={flatIcon}
          label={t("streets-flatten")}
          tip={t("streets-flatten-tip")}
          hotkey="flatten"
          pressed={flat.value}
          onClick={() => {
            flat.value = !flat.value;
          }}
        />
        <Button
          icon={cloneIcon}
          label={t("streets-clone")}
          tip={t("streets-clone-tip")}
          pressed={tool.value === "clone"}
          onClick={takeDropper}
        />
        <Button
          icon={turnIcon}
          label={t("streets-turn")}
          hotkey="rotate"
          disabled={!canTurn(rules, tool.value) && t("streets-turn-nothing")}
          onClick={() => {
            turns.value = (turns.value + 1) % 4;
          }}
        />
      </div>
      <Minimap {...props} />
    </Panel>
  );
}
