import swordsIcon from "icon:crossed-swords";
import followIcon from "icon:crosshair";
import fieldIcon from "icon:path-distance";
import shieldIcon from "icon:roman-shield";
import clockIcon from "icon:sands-of-time";
import worldIcon from "icon:world";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookAtWorld, orderSiege } from "../connection";
import type { game, siege } from "../generated/protocol";
import { numberText, t } from "../text";
import { Button, Panel, SpeedControl, Stat, TopBar, usePace } from "../widgets";
import { type Force, ForceList, totalOf } from "./Forces";
import { ReportPanel } from "./ReportPanel";
import { SiegeMap } from "./SiegeMap";
import { RAMP_CSS } from "./scene/field";
import "./siege.css";

/** Cycles a second. */
const SPEEDS = [5, 10, 30] as const;
const OWN_COLOURS = { attack: "#c0392b", defence: "#2f62b8" } as const;

/** Plain signs, to match those of the speeds. */
const STEP = "M120 106l200 150-200 150zM330 106h62v300h-62z";
const SKIP = "M40 106l185 150-185 150zM225 106l185 150-185 150zM410 106h62v300h-62z";

interface SiegeScreenProps {
  readonly screen: game.SiegeScreen;
  readonly rules: game.Rules;
}

/** A siege of its own, or the replay of a campaign's assault. */
export function SiegeScreen({ screen, rules }: SiegeScreenProps): JSX.Element {
  const { snapshot, replay } = screen;
  const { report } = snapshot;
  const [showField, setShowField] = useState(false);
  const following = useSignal(true);
  const pace = usePace({ speeds: SPEEDS, paused: !replay, held: !!report, advance: runCycles });
  const attack = forceOf("attack", screen, rules);
  const defence = forceOf("defence", screen, rules);

  function play(): void {
    pace.paused.value = false;
    following.value = true;
  }
  function pauseAfter(cycles: number): void {
    pace.paused.value = true;
    runCycles(cycles);
  }
  async function watchAgain(): Promise<void> {
    await orderSiege({ type: "rewind" });
    play();
  }

  const over = report !== null && t("siege-is-over");
  const controls = (
    <>
      <SpeedControl pace={pace} />
      <Button
        icon={STEP}
        label={t("siege-step")}
        hotkey="."
        disabled={over}
        onClick={() => pauseAfter(1)}
      />
      <Button
        icon={SKIP}
        label={t("siege-skip")}
        hotkey="End"
        disabled={over}
        onClick={() => pauseAfter(rules.siege.play.most_cycles)}
      />
    </>
  );

  return (
    <div class="screen">
      <TopBar
        title={replay ? t("siege-of", { city: replay.city_name }) : t("siege-title")}
        end={controls}
      >
        <Stat icon={swordsIcon} label={t("siege-side-attack")}>
          {numberText(totalOf(attack, "alive"))}
        </Stat>
        <Stat icon={shieldIcon} label={t("siege-side-defence")}>
          {numberText(totalOf(defence, "alive"))}
        </Stat>
        <Stat icon={clockIcon} label={t("siege-cycle")} tip={t("siege-cycle-tip")}>
          <span class="siege-cycle">{numberText(snapshot.cycle)}</span>
        </Stat>
      </TopBar>
      <div class="stage">
        <SiegeMap
          rules={rules}
          snapshot={snapshot}
          colours={{ attack: attack.colour, defence: defence.colour }}
          cycleMs={1000 / (SPEEDS[pace.paused.value ? 0 : pace.speed.value] ?? SPEEDS[0])}
          showField={showField}
          following={following}
        />
        <div class="dock left">
          <Panel label={t("siege-forces")} class="siege-forces">
            <ForceList rules={rules.siege} force={attack} />
            <ForceList rules={rules.siege} force={defence} />
          </Panel>
          <Panel label={t("siege-view")} class="siege-view at-bottom">
            {showField && <FieldLegend />}
            <div class="row-of">
              <Button
                icon={fieldIcon}
                hotkey="w"
                pressed={showField}
                onClick={() => setShowField(!showField)}
              >
                {t("siege-field")}
              </Button>
              <Button
                icon={followIcon}
                hotkey="f"
                tip={t("siege-follow-tip")}
                pressed={following.value}
                onClick={() => {
                  following.value = !following.value;
                }}
              >
                {t("siege-follow")}
              </Button>
            </div>
          </Panel>
        </div>
        <div class="dock centre bottom">
          {snapshot.cycle === 0 && pace.paused.value && (
            <Button kind="primary" class="siege-begin" icon={swordsIcon} onClick={play}>
              {t("siege-begin")}
            </Button>
          )}
        </div>
        <div class="dock right">
          {report && (
            <ReportPanel
              rules={rules.siege}
              report={report}
              works={snapshot.works}
              forces={[attack, defence]}
              inCampaign={replay !== null}
              onWatchAgain={watchAgain}
            />
          )}
          {replay && !report && (
            <Button class="at-bottom" icon={worldIcon} onClick={lookAtWorld}>
              {t("siege-back-to-world")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

function runCycles(cycles: number): Promise<boolean> {
  return orderSiege({ type: "run_cycles", cycles });
}

function forceOf(side: siege.Side, screen: game.SiegeScreen, rules: game.Rules): Force {
  const { snapshot, replay } = screen;
  const owner = side === "attack" ? replay?.attacker : replay?.defender;
  const civilization = rules.empire.civilizations[owner ?? -1];
  return {
    name: civilization ? t(`civilization-${civilization.key}`) : t(`siege-side-${side}`),
    colour: civilization?.colour ?? OWN_COLOURS[side],
    tallies: side === "attack" ? snapshot.attackers : snapshot.defenders,
  };
}

function FieldLegend(): JSX.Element {
  return (
    <div class="siege-legend">
      <p>{t("siege-field-tip")}</p>
      <div class="siege-ramp" style={{ background: RAMP_CSS }} />
      <div class="siege-ramp-ends faint">
        <span>{t("siege-field-light")}</span>
        <span>{t("siege-field-heavy")}</span>
      </div>
    </div>
  );
}
