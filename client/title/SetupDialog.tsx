import diceIcon from "icon:rolling-dices";
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { attempt, send } from "../connection";
import type { empire, game } from "../generated/protocol";
import { SpriteIcon } from "../map";
import { say, t } from "../text";
import { Button, Dialog, toast } from "../widgets";
import { Choice } from "./Choice";
import { type Options, WorldOptions } from "./WorldOptions";

const PICTURES: Readonly<Record<game.Mode, { name: string; frame?: number; facing?: number }>> = {
  campaign: { name: "world/walled_city", frame: 3 },
  empire: { name: "unit/horseman", facing: 5 },
  city: { name: "building/small_temple", frame: 0 },
  siege: { name: "building/keep", frame: 0 },
};
const MODES = Object.keys(PICTURES) as game.Mode[];
const BANNER_COLOUR = "#b3261e";
const LARGEST_SEED = 999_999_999;

function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}

interface Choices {
  readonly empire: empire.Rules;
  readonly sieges: readonly string[];
}

function defaultsFor(mode: game.Mode): Options {
  return {
    mode,
    size: null,
    players: null,
    humans: null,
    difficulty: null,
    scenario: null,
    land: null,
    civilization: null,
  };
}

export function SetupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [choices, setChoices] = useState<Choices | null>(null);
  const [setup, setSetup] = useState(defaultsFor("campaign"));
  const [seed, setSeed] = useState(randomSeed);
  const [starting, setStarting] = useState(false);
  const { mode } = setup;
  const change = (changes: Partial<Options>): void => setSetup({ ...setup, ...changes });
  const seedId = useId();

  useEffect(() => {
    send({ type: "ask_rules" }).then((reply) => {
      setChoices(reply.rules && { empire: reply.rules.empire, sieges: reply.sieges ?? [] });
      if (reply.refusal) {
        toast(say(reply.refusal), "bad");
      }
    });
  }, []);

  async function start(): Promise<void> {
    setStarting(true);
    await attempt({ type: "new_game", setup: { ...setup, seed: Number(seed) } });
    setStarting(false);
  }

  const seedFits = /^\d+$/.test(seed.trim()) && Number(seed) <= LARGEST_SEED;
  const fault = !seedFits && t("setup-bad-seed", { most: LARGEST_SEED });
  const actions = (
    <>
      <span class="grow bad">{fault}</span>
      <Button kind="primary" class="begin" autofocus disabled={starting || fault} onClick={start}>
        {t("setup-begin")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("title-new")} class="setup" onClose={onClose} actions={actions}>
      <div class="modes">
        {MODES.map((each) => (
          <Button
            key={each}
            kind="tile"
            pressed={each === mode}
            onClick={() => setSetup(defaultsFor(each))}
          >
            <SpriteIcon {...PICTURES[each]} colour={BANNER_COLOUR} size={104} />
            <h2>{t(`mode-${each}`)}</h2>
          </Button>
        ))}
      </div>
      <p class="mode-story">{t(`mode-story-${mode}`)}</p>
      <div class="options">
        {choices && (mode === "campaign" || mode === "empire") && (
          <WorldOptions rules={choices.empire} setup={setup} change={change} />
        )}
        {choices && mode === "siege" && (
          <Choice
            label={t("setup-castle")}
            options={choices.sieges.map((key) => [key, t(`siege-scenario-${key}`)])}
            value={setup.scenario ?? choices.sieges[0] ?? ""}
            onChange={(scenario) => change({ scenario })}
          />
        )}
        <label for={seedId}>{t("setup-seed")}</label>
        <div class="row-of">
          <input
            id={seedId}
            class="grow"
            inputMode="numeric"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
          <Button icon={diceIcon} label={t("setup-roll")} onClick={() => setSeed(randomSeed())} />
        </div>
      </div>
    </Dialog>
  );
}
