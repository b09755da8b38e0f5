import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Button, Confirm, Dialog } from "../../widgets";
import { Nation } from "../measures";
import { playerName } from "../names";
import type { World } from "../scene";
import type { AtTable } from "../seat";

export function RivalsDialog({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const [enemy, setEnemy] = useState<number>();
  const unmet = snapshot.players.filter(({ score }) => score === null).length;

  function dealings(card: empire.PlayerCard, player: number): ComponentChildren {
    const atPeace = card.alive && card.stance === "peace" && player !== snapshot.player;
    return (
      atPeace &&
      snapshot.my_turn && (
        <>
          {card.trespassing && (
            <Button
              tip={t("rivals-expel-tip")}
              onClick={() => orderEmpire({ type: "expel", rival: player })}
            >
              {t("rivals-expel")}
            </Button>
          )}{" "}
          <Button onClick={() => setEnemy(player)}>{t("war-declare")}</Button>
        </>
      )
    );
  }

  return (
    <Dialog title={t("rivals")} class="rivals" onClose={() => seat.show(undefined)}>
      <Standings world={table} dealings={dealings} />
      {unmet > 0 && <p class="faint">{t("rivals-unmet", { count: unmet })}</p>}
      <p class="faint">{t("rivals-goal", { limit: snapshot.turn_limit })}</p>
      {enemy !== undefined && (
        <Confirm
          title={t("war-title")}
          verb={t("war-declare")}
          onConfirm={() => orderEmpire({ type: "declare_war", enemy })}
          onClose={() => setEnemy(undefined)}
        >
          <p>{t("war-warning", { rival: playerName(table, enemy) })}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

interface StandingsProps {
  readonly world: World;
  readonly dealings?: (card: empire.PlayerCard, player: number) => ComponentChildren;
}

/** Every player whose score is known, best first. */
export function Standings({ world, dealings }: StandingsProps): JSX.Element {
  const { snapshot } = world;
  const known = snapshot.players
    .map((card, player) => ({ card, player }))
    .filter(({ card }) => card.score !== null)
    .sort((a, b) => (b.card.score ?? 0) - (a.card.score ?? 0));

  function standing({ alive, stance }: empire.PlayerCard, player: number): string {
    if (!alive) {
      return t("rivals-fallen");
    }
    return player === snapshot.player ? t("rivals-you") : t(`stance-${stance}`);
  }

  return (
    <table class="standings">
      <thead>
        <tr>
          <th colSpan={2}>{t("rivals-nation")}</th>
          <th class="number">{t("score")}</th>
          <th class="number">{t("measure-culture")}</th>
          {dealings && <td />}
        </tr>
      </thead>
      <tbody>
        {known.map(({ card, player }) => (
          <tr key={player} class={player === snapshot.player ? "own" : undefined}>
            <th scope="row">
              <Nation world={world} player={player} />
            </th>
            <td class={card.alive && card.stance === "war" ? "bad" : "faint"}>
              {standing(card, player)}
            </td>
            <td class="number">{numberText(card.score ?? 0)}</td>
            <td class="number">{numberText(card.culture ?? 0)}</td>
            {dealings && <td class="number">{dealings(card, player)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
