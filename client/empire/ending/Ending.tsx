import type { JSX } from "preact";
import { type Asked, attempt, send, useAnswer } from "../../connection";
import type { game } from "../../generated/protocol";
import { numberText, say, t, yearText } from "../../text";
import { Button, Dialog, Verdict } from "../../widgets";
import { Nation } from "../measures";
import { playerName } from "../names";
import type { AtTable } from "../seat";
import { BorderReplay } from "./BorderReplay";

const HISTORY_QUERY = { type: "history_query" } as const;

async function askHistory(request: game.Request): Promise<Asked<game.WorldHistory>> {
  const { refusal, answer } = await send({ type: "play", request });
  return refusal ? { refusal } : { answer: answer as game.WorldHistory };
}

export function Ending({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const { winner } = snapshot;
  const won = winner?.player === snapshot.player;
  const year = yearText(snapshot.year);
  const { answer: history, refusal } = useAnswer(askHistory, HISTORY_QUERY) ?? {};

  function close(): void {
    seat.endingSeen.value = true;
  }

  const actions = (
    <>
      <Button onClick={close}>{t("ending-look")}</Button>
      <Button kind="primary" onClick={() => attempt({ type: "quit_game" })}>
        {t("menu-quit")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("ending")} class="world-ending" onClose={close} actions={actions}>
      <div class="ending-chart column-of grow">
        {history && <BorderReplay world={table} history={history} />}
        {refusal && <p class="bad">{say(refusal)}</p>}
      </div>
      <div class="ending-result column-of">
        <Verdict won={won}>
          {winner
            ? t(`ending-by-${winner.victory}`, { winner: playerName(table, winner.player), year })
            : t("ending-fallen")}
        </Verdict>
        {history && <FinalStandings table={table} standings={history.standings} />}
      </div>
    </Dialog>
  );
}

interface FinalStandingsProps extends AtTable {
  readonly standings: readonly game.FinalStanding[];
}

function FinalStandings({ table, standings }: FinalStandingsProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table is scrolled by the keyboard
    <section class="ending-standings" aria-label={t("history-standings")} tabIndex={0}>
      <table class="ledger">
        <thead>
          <tr>
            <th colSpan={2}>{t("rivals-nation")}</th>
            <th class="number">{t("ending-cities")}</th>
            <th class="number">{t("measure-culture")}</th>
            <th class="number">{t("score")}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ player, alive, cities, culture, score }, place) => (
            <tr key={player} class={player === table.snapshot.player ? "own" : undefined}>
              <td class="number faint">{place + 1}</td>
              <th scope="row">
                <Nation world={table} player={player} />
              </th>
              {alive ? (
                <>
                  <td class="number">{numberText(cities)}</td>
                  <td class="number">{numberText(culture)}</td>
                </>
              ) : (
                <td class="number faint" colSpan={2}>
                  {t("rivals-fallen")}
                </td>
              )}
              <td class="number">{numberText(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
