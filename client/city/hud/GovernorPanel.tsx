import releaseIcon from "icon:broom";
import reserveIcon from "icon:wooden-sign";
import type { JSX } from "preact";
import { FocusPicker } from "../../campaign";
import { orderCity } from "../../connection";
import { say, t } from "../../text";
import { Button, Panel } from "../../widgets";
import type { AtDesk } from "../desk";

/** Who runs the town, and what he is about (G-GOV-1). */
export function GovernorPanel(props: AtDesk): JSX.Element {
  const { rules, snapshot, desk } = props;
  const { focus, doing } = snapshot.governor;

  function takeOver(): void {
    desk.lastFocus = focus ?? undefined;
    desk.take(undefined);
    orderCity({ type: "take_over" });
  }
  function handOver(): void {
    orderCity({ type: "appoint_governor", focus: desk.lastFocus ?? rules.governing.focus });
  }

  return (
    <Panel label={t("governor")} class="streets-town">
      {focus === null ? (
        <div class="row-of streets-pair">
          <Button tip={t("governor-hand-over-tip")} onClick={handOver}>
            {t("governor-hand-over")}
          </Button>
        </div>
      ) : (
        <>
          <div class="row-of streets-governor">
            <h3 class="grow">{t("governor")}</h3>
            <FocusPicker rules={rules} label={t("governor")} focus={focus} onChoose={orderCity} />
          </div>
          {doing && <small class="streets-doing">{say(doing)}</small>}
          <div class="row-of streets-pair">
            <Button tip={t("governor-take-over-tip")} onClick={takeOver}>
              {t("governor-take-over")}
            </Button>
            <Reserving {...props} />
          </div>
        </>
      )}
    </Panel>
  );
}

function Reserving({ snapshot, desk }: AtDesk): JSX.Element {
  const held = desk.tool.value;
  return (
    <>
      <Button
        icon={reserveIcon}
        label={t("governor-reserve")}
        tip={t("streets-drag-reserve")}
        pressed={held === "reserve"}
        onClick={() => desk.take(held === "reserve" ? undefined : "reserve")}
      />
      <Button
        icon={releaseIcon}
        label={t("governor-release")}
        tip={t("streets-drag-release")}
        pressed={held === "release"}
        disabled={snapshot.governor.reserved.length === 0 && t("governor-none-reserved")}
        onClick={() => desk.take(held === "release" ? undefined : "release")}
      />
    </>
  );
}
