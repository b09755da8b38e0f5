import type { ComponentChildren, JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { listText, numberText, t } from "../../text";
import { Tip } from "../../widgets";
import { Nation } from "../measures";
import { governmentName, leaderName, playerName, traitNames } from "../names";
import type { World } from "../scene";

interface StandingsProps {
  readonly world: World;
  /** More cells for each row. */
  readonly dealings?: (card: empire.PlayerCard, player: number) => ComponentChildren;
}

/** Every civilization whose score is known, best first. */
export function Standings({ world, dealings }: StandingsProps): JSX.Element {
  const { snapshot } = world;
  const known = snapshot.players
    .map((card, player) => ({ card, player }))
    .filter(({ card }) => card.score !== null && !card.barbarian)
    .sort((a, b) => (b.card.score ?? 0) - (a.card.score ?? 0));

  function standing({ alive, stance }: empire.PlayerCard, player: number): string {
    if (!alive) {
      return t("rivals-fallen");
    }
    return player === snapshot.player ? t("rivals-you") : t(`stance-${stance}`);
  }

  return (
    <table class="ledger">
      <thead>
        <tr>
          <th colSpan={2}>{t("rivals-nation")}</th>
          <th class="number">{t("score")}</th>
          <th class="number">{t("measure-culture")}</th>
          {dealings && <td colSpan={2} />}
        </tr>
      </thead>
      <tbody>
        {known.map(({ card, player }) => (
          <tr key={player} class={player === snapshot.player ? "own" : undefined}>
            <th scope="row">
              <Tip tip={<Profile world={world} card={card} player={player} />}>
                <Nation world={world} player={player} />
              </Tip>
            </th>
            <td class={card.alive && card.stance === "war" ? "bad" : "faint"}>
              {standing(card, player)}
            </td>
            <td class="number">
              <Tip tip={t("history-about-score")}>{numberText(card.score ?? 0)}</Tip>
            </td>
            <td class="number">
              <Tip tip={t("rivals-culture-tip")}>{numberText(card.culture ?? 0)}</Tip>
            </td>
            {dealings?.(card, player)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ProfileProps {
  readonly world: World;
  readonly card: empire.PlayerCard;
  readonly player: number;
}

function Profile({ world, card, player }: ProfileProps): JSX.Element {
  const enemies = card.enemies
    .filter((enemy) => !world.snapshot.players[enemy]?.barbarian)
    .map((enemy) => playerName(world, enemy));
  return (
    <>
      <h4>{leaderName(world, player)}</h4>
      <p>{listText(traitNames(world.rules, card.civilization))}</p>
      {card.government !== null && <p>{governmentName(world.rules, card.government)}</p>}
      {enemies.length > 0 && (
        <p class="bad">{t("rivals-enemies", { enemies: listText(enemies) })}</p>
      )}
    </>
  );
}
