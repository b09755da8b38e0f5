import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send, showRefusal } from "../connection";
import type { empire, game } from "../generated/protocol";
import { SOUTH_WEST, SpriteIcon } from "../map";
import { t } from "../text";
import { Button, Dialog } from "../widgets";
import { type CityChoices, CityDifficulty, CityOptions, suggestedMission } from "./CityOptions";
import { ModsButton } from "./Mods";
import { faultInSeed, SeedField } from "./SeedField";
import { type SiegeChoices, SiegeOptions, suggestedSiege } from "./SiegeOptions";
import { COMMON_SEED, defaultsFor, type Options, randomSeed, startGame } from "./setup";
import { BANNER_COLOUR } from "./vista";
import { WorldOptions } from "./WorldOptions";

const PICTURES: Readonly<Record<game.Mode, { name: string; frame?: number; facing?: number }>> = {
  campaign: { name: "world/walled_city", frame: 7 },
  empire: { name: "unit/horseman", facing: SOUTH_WEST },
  city: { name: "building/temple_of_ceres", frame: 0 },
  siege: { name: "building/keep", frame: 0 },
};
const MODES = Object.keys(PICTURES) as game.Mode[];

interface Choices {
  readonly empire: empire.Rules;
  readonly sieges: SiegeChoices;
  readonly city: CityChoices | null;
}

async function askChoices(): Promise<Choices | null> {
  const [general, city] = await Promise.all([
    send({ type: "ask_rules" }),
    send({ type: "list_missions" }),
  ]);
  const refusal = general.refusal ?? city.refusal;
  if (refusal) {
    showRefusal(refusal);
  }
  return (
    general.rules && {
      empire: general.rules.empire,
      sieges: { keys: general.sieges ?? [], wins: city.wins ?? [] },
      city: city.missions &&
        city.rules && { ...city.missions, rules: city.rules.city, wins: city.wins ?? [] },
    }
  );
}

export function SetupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [choices, setChoices] = useState<Choices | null>(null);
  const [chosen, setChosen] = useState(defaultsFor("campaign"));
  const [seed, setSeed] = useState(() => String(randomSeed()));
  const [starting, setStarting] = useState(false);
  const { mode } = chosen;
  const city = mode === "city" ? choices?.city : undefined;
  const sieges = mode === "siege" ? choices?.sieges : undefined;
  const suggested = city ? suggestedMission(city) : sieges && suggestedSiege(sieges);
  const setup = { ...chosen, scenario: chosen.scenario ?? suggested ?? null };
  const change = (changes: Partial<Options>): void => setChosen({ ...setup, ...changes });
  const isMission = city?.missions.some(({ key }) => key === setup.scenario);

  useEffect(() => {
    askChoices().then(setChoices);
  }, []);

  async function start(): Promise<void> {
    setStarting(true);
    await startGame(setup, isMission ? COMMON_SEED : Number(seed));
    setStarting(false);
  }

  /** A mod may take away the people or the mission that was chosen. */
  async function followMods(): Promise<void> {
    setChoices(await askChoices());
    setChosen(defaultsFor(mode));
  }

  const fault = !isMission && faultInSeed(seed);
  const waiting = starting || ((mode === "city" || mode === "siege") && !choices);
  const seedField = <SeedField seed={seed} onChange={setSeed} />;
  const actions = (
    <>
      <ModsButton onChange={followMods} />
      {city && <CityDifficulty choices={city} setup={setup} change={change} />}
      <span class="grow bad">{fault}</span>
      <Button kind="primary" class="begin" autofocus disabled={waiting || fault} onClick={start}>
        {t("setup-begin")}
      </Button>
    </>
  );

  return (
    <Dialog
      title={t("title-new")}
      class={suggested ? "setup with-missions" : "setup"}
      onClose={onClose}
      actions={actions}
    >
      <div class="modes">
        {MODES.map((each) => (
          <Button
            key={each}
            kind="tile"
            pressed={each === mode}
            onClick={() => setChosen(defaultsFor(each))}
          >
            {!suggested && <SpriteIcon {...PICTURES[each]} colour={BANNER_COLOUR} size={104} />}
            <h2>{t(`mode-${each}`)}</h2>
          </Button>
        ))}
      </div>
      {city && (
        <CityOptions choices={city} setup={setup} change={change}>
          {seedField}
        </CityOptions>
      )}
      {sieges && setup.scenario && (
        <SiegeOptions
          choices={sieges}
          chosen={setup.scenario}
          onChoose={(scenario) => change({ scenario })}
        >
          {seedField}
        </SiegeOptions>
      )}
      {!suggested && (
        <>
          <p class="mode-story">{t(`mode-story-${mode}`)}</p>
          <div class="options">
            {choices && (mode === "campaign" || mode === "empire") && (
              <WorldOptions rules={choices.empire} setup={setup} change={change} />
            )}
            {seedField}
          </div>
        </>
      )}
    </Dialog>
  );
}
