import cueIcon from "icon:pointing";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { attempt } from "../connection";
import type { game } from "../generated/protocol";
import { t } from "../text";
import { Button, Confirm, Icon, Panel } from "../widgets";
import { type Cue, press } from "./cue";
import { Pointer } from "./Pointer";
import "./guide.css";

interface GuidePanelProps {
  readonly card: game.GuideCard;
  /** None once there is nothing left to do but go on. */
  readonly cue: Cue | undefined;
}

function orderGuide(dismiss: boolean): Promise<boolean> {
  return attempt({ type: "play", request: { type: "guide_order", dismiss } });
}

/** The present step of the guided campaign, on whichever scale is in focus. */
export function GuidePanel(props: GuidePanelProps): JSX.Element {
  return <Step key={props.card.number} {...props} />;
}

function Step({ card, cue: given }: GuidePanelProps): JSX.Element {
  const [leaving, setLeaving] = useState(false);
  const seen = useRef(false);
  seen.current ||= given?.seen === true;
  const last = card.number === card.steps;
  const onward = t(last ? "guide-finish" : "guide-go-on");
  const ready = given === undefined || seen.current;
  const cue = ready ? press(onward) : given;
  const names = { home: card.home_name, prize: card.prize_name };

  return (
    <Panel surface="parchment" class="guide" label={t("guide")}>
      <div class="guide-words" aria-live="polite">
        <h3>
          <span class="grow">{t(`guide-title-${card.key}`, names)}</span>
          <small>{t("guide-count", { number: card.number, steps: card.steps })}</small>
        </h3>
        <p>{t(`guide-text-${card.key}`, names)}</p>
        {!ready && (
          <p class="guide-cue">
            <Icon shape={cueIcon} />
            {cue.text}
          </p>
        )}
      </div>
      <div class="guide-buttons">
        {!(last && ready) && (
          <Button kind="quiet" onClick={() => setLeaving(true)}>
            {t("guide-dismiss")}
          </Button>
        )}
        {/* Every later step needs the city. */}
        {card.task !== "found_city" && (
          <Button kind={ready ? "primary" : "quiet"} onClick={() => orderGuide(false)}>
            {ready ? onward : t("guide-skip")}
          </Button>
        )}
      </div>
      <Pointer cue={cue} />
      {leaving && (
        <Confirm
          title={t("guide")}
          verb={t("guide-dismiss")}
          onConfirm={() => orderGuide(true)}
          onClose={() => setLeaving(false)}
        >
          <p>{t("guide-dismiss-warning")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
