import laurels from "icon:laurels";
import type { ComponentChildren, JSX } from "preact";
import type { city, game, server } from "../generated/protocol";
import { t, textOr } from "../text";
import { Button, Choice, Icon } from "../widgets";
import { Briefing } from "./Briefing";
import { briefingOf, missionName, themeOf } from "./missions";
import { defaultsFor, type Options, SANDBOX } from "./setup";

const SIZES = [60, 80, 96, 130, 160];
const FUNDS = [2000, 4000, 8000, 20_000, 100_000];
const CLIMATES: readonly city.Climate[] = ["central", "northern", "desert"];

export interface CityChoices extends game.MissionList {
  readonly rules: city.Rules;
  readonly wins: readonly server.Win[];
}

interface CityOptionsProps {
  readonly choices: CityChoices;
  readonly setup: Options;
  /** The field for the sandbox's seed. */
  readonly children: ComponentChildren;
  change(changes: Partial<Options>): void;
}

/** The first mission that is still to win, or else the sandbox. */
export function suggestedMission({ missions, wins }: CityChoices): string {
  const open = missions.find(({ key }) => !wins.some(({ mission }) => mission === key));
  return open?.key ?? SANDBOX;
}

export function CityOptions({ choices, setup, change, children }: CityOptionsProps): JSX.Element {
  const { missions, rules, wins } = choices;
  const chosen = missions.find(({ key }) => key === setup.scenario);

  function row(key: string, name = ""): JSX.Element {
    const hardest = rules.difficulties.findLast((level) =>
      wins.some(({ mission, difficulty }) => mission === key && difficulty === level.key),
    );
    const choose = (): void =>
      change({ ...defaultsFor("city"), difficulty: setup.difficulty, scenario: key });
    return (
      <Button key={key} kind="row" pressed={key === setup.scenario} onClick={choose}>
        <span class="grow">{missionName(key, name)}</span>
        {hardest && (
          <small class="mission-won">
            <Icon shape={laurels} />
            {t("setup-won", { difficulty: t(`setup-level-${hardest.key}`) })}
          </small>
        )}
      </Button>
    );
  }

  return (
    <div class="city-options">
      <nav aria-label={t("setup-missions")}>
        <h3>{t("setup-career")}</h3>
        {missions.filter(({ veteran }) => !veteran).map(({ key, name }) => row(key, name))}
        <h3>{t("setup-veterans")}</h3>
        {missions.filter(({ veteran }) => veteran).map(({ key, name }) => row(key, name))}
        <h3>{t("setup-open-play")}</h3>
        {row(SANDBOX)}
      </nav>
      {chosen ? (
        <Briefing rules={rules} mission={chosen} />
      ) : (
        <SandboxOptions choices={choices} setup={setup} change={change}>
          {children}
        </SandboxOptions>
      )}
    </div>
  );
}

function SandboxOptions({ choices, setup, change, children }: CityOptionsProps): JSX.Element {
  const { sandbox } = choices;
  const including = (usual: readonly number[], own: number): number[] =>
    [...new Set([...usual, own])].sort((a, b) => a - b);
  return (
    <article class="mission-letter">
      <h2>{missionName(SANDBOX)}</h2>
      <p class="faint">{themeOf(SANDBOX)}</p>
      {briefingOf(SANDBOX).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div class="options">
        <Choice
          label={t("setup-map")}
          options={including(SIZES, sandbox.size).map((side) => [
            side,
            t("setup-map-option", { side }),
          ])}
          value={setup.size ?? sandbox.size}
          onChange={(size) => change({ size })}
        />
        <Choice
          label={t("setup-climate")}
          options={CLIMATES.map((climate) => [climate, t(`setup-climate-${climate}`)])}
          value={setup.climate ?? sandbox.climate}
          onChange={(climate) => change({ climate })}
        />
        <Choice
          label={t("setup-funds")}
          options={including(FUNDS, sandbox.funds).map((funds) => [
            funds,
            t("setup-funds-option", { funds }),
          ])}
          value={setup.funds ?? sandbox.funds}
          onChange={(funds) => change({ funds })}
        />
        <Choice
          label={t("setup-invasions")}
          options={sandbox.invasions.map((key) => [key, textOr(`setup-invasions-${key}`, key)])}
          value={setup.invasions ?? sandbox.invasions[0] ?? ""}
          onChange={(invasions) => change({ invasions })}
        />
        {children}
      </div>
      <p class="faint">{t(`setup-climate-story-${setup.climate ?? sandbox.climate}`)}</p>
    </article>
  );
}

/** For the foot of the dialog, since it holds for every mission. */
export function CityDifficulty(props: Omit<CityOptionsProps, "children">): JSX.Element {
  const { difficulties, start } = props.choices.rules;
  const level = props.setup.difficulty ?? start.difficulty + 1;
  const terms = difficulties[level - 1];
  return (
    <div class="row-of city-difficulty">
      <Choice
        label={t("setup-difficulty")}
        options={difficulties.map(({ key }, index) => [index + 1, t(`setup-level-${key}`)])}
        value={level}
        onChange={(difficulty) => props.change({ difficulty })}
      />
      {terms && (
        <small class="faint">
          {t("setup-level-terms", { money: terms.money_percent, enemies: terms.enemy_percent })}
        </small>
      )}
    </div>
  );
}
