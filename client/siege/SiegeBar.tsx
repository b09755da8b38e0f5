import undoIcon from "icon:anticlockwise-rotation";
import swordsIcon from "icon:crossed-swords";
import followIcon from "icon:crosshair";
import fieldIcon from "icon:path-distance";
import backIcon from "icon:return-arrow";
import shieldIcon from "icon:roman-shield";
import briefingIcon from "icon:scroll-unfurled";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { lookBack, undo } from "../connection";
import { numberText, t } from "../text";
import { Button, type Pace, SpeedControl, Stat, TopBar } from "../widgets";
import { sideName, titleOf } from "./names";
import { type AtTable, headcount } from "./table";

/** Plain signs, to match those of the speeds. */
const STEP = "M120 106l200 150-200 150zM330 106h62v300h-62z";
const SKIP = "M40 106l185 150-185 150zM225 106l185 150-185 150zM410 106h62v300h-62z";

interface SiegeBarProps extends AtTable {
  readonly designing: boolean;
  /** None while there is nobody to attack. */
  readonly pace: Pace | undefined;
  onStep(): void;
  onSkip(): void;
}

function toggle(flag: Signal<boolean>): () => void {
  return () => {
    flag.value = !flag.value;
  };
}

export function SiegeBar(props: SiegeBarProps): JSX.Element {
  const { screen, snapshot, table, designing, pace } = props;
  const over = snapshot.report !== null && t("siege-is-over");
  const end = (
    <>
      {designing ? (
        <DesignButtons {...props} />
      ) : (
        <Button
          icon={followIcon}
          hotkey="follow"
          tip={t("siege-follow-tip")}
          pressed={table.following.value}
          onClick={toggle(table.following)}
        >
          {t("siege-follow")}
        </Button>
      )}
      <FieldButton table={table} />
      {pace && (
        <div class="siege-clock">
          <SpeedControl pace={pace} />
          <Button
            icon={STEP}
            label={t("siege-step")}
            hotkey="one-cycle"
            disabled={over}
            onClick={props.onStep}
          />
          <Button
            icon={SKIP}
            label={t("siege-skip")}
            hotkey="to-the-end"
            disabled={over}
            onClick={props.onSkip}
          />
        </div>
      )}
    </>
  );
  return (
    <TopBar title={titleOf(screen)} end={end}>
      {screen.drill && <BackButton to="streets" keyless={!designing} />}
      {screen.assault && <BackButton to="world" />}
      <Stat icon={swordsIcon} label={sideName(props, "attack")}>
        {numberText(headcount(snapshot.attackers, "alive"))}
      </Stat>
      <Stat icon={shieldIcon} label={sideName(props, "defence")}>
        {numberText(headcount(snapshot.defenders, "alive"))}
      </Stat>
    </TopBar>
  );
}

export function FieldButton({ table }: Pick<AtTable, "table">): JSX.Element {
  return (
    <Button
      icon={fieldIcon}
      hotkey="field"
      tip={t("siege-field-tip")}
      pressed={table.showField.value}
      onClick={toggle(table.showField)}
    >
      {t("siege-field")}
    </Button>
  );
}

interface BackButtonProps {
  readonly to: "streets" | "world";
  /** While the key belongs to another way out. */
  readonly keyless?: boolean;
}

export function BackButton({ to, keyless }: BackButtonProps): JSX.Element {
  return (
    <Button icon={backIcon} hotkey={keyless ? undefined : "back"} onClick={lookBack}>
      {t(`siege-back-to-${to}`)}
    </Button>
  );
}

function DesignButtons({ screen, table }: AtTable): JSX.Element {
  return (
    <>
      {!screen.assault && (
        <Button
          icon={briefingIcon}
          label={t("siege-orders")}
          hotkey="briefing"
          pressed={!table.briefed.value}
          onClick={toggle(table.briefed)}
        />
      )}
      <Button
        icon={undoIcon}
        hotkey="undo"
        disabled={!screen.can_undo && t("siege-undo-nothing")}
        onClick={undo}
      >
        {t("siege-undo")}
      </Button>
    </>
  );
}
