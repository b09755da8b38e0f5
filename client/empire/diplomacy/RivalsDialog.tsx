import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Confirm, Dialog, Fact, Facts } from "../../widgets";
import { playerName } from "../names";
import type { AtTable } from "../seat";
import { Attitude } from "./Attitude";
import { Standings } from "./Standings";
import { TradeDialog } from "./TradeDialog";
import { bindsBoth, termText } from "./terms";
import { WarWarning } from "./WarWarning";

export function RivalsDialog({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const [enemy, setEnemy] = useState<number>();
  const [partner, setPartner] = useState<number>();
  const unmet = snapshot.players.filter(
    ({ score, barbarian }) => score === null && !barbarian,
  ).length;

  function dealings(card: empire.PlayerCard, rival: number): JSX.Element {
    const open = card.alive && rival !== snapshot.player && snapshot.my_turn;
    const atPeace = open && card.stance === "peace";
    return (
      <>
        <td>
          <Attitude card={card} />
        </td>
        <td>
          <div class="row-of dealings">
            {atPeace && card.trespassing && (
              <Button
                tip={t("rivals-expel-tip")}
                onClick={() => orderEmpire({ type: "expel", rival })}
              >
                {t("rivals-expel")}
              </Button>
            )}
            {atPeace && <Button onClick={() => setEnemy(rival)}>{t("war-declare")}</Button>}
            {open && (
              <Button kind="primary" onClick={() => setPartner(rival)}>
                {t("trade-open")}
              </Button>
            )}
          </div>
        </td>
      </>
    );
  }

  if (partner !== undefined) {
    return <TradeDialog table={table} rival={partner} onClose={() => setPartner(undefined)} />;
  }
  return (
    <Dialog title={t("rivals")} class="rivals" onClose={() => seat.show(undefined)}>
      <Standings world={table} dealings={dealings} />
      {unmet > 0 && <p class="faint">{t("rivals-unmet", { count: unmet })}</p>}
      {snapshot.treaties.length > 0 && <Treaties table={table} />}
      {enemy !== undefined && (
        <Confirm
          title={t("war-title")}
          verb={t("war-declare")}
          onConfirm={() => orderEmpire({ type: "declare_war", enemy })}
          onClose={() => setEnemy(undefined)}
        >
          <WarWarning world={table} enemy={enemy} />
        </Confirm>
      )}
    </Dialog>
  );
}

function Treaties({ table }: AtTable): JSX.Element {
  const { treaties, player } = table.snapshot;

  function describe({ giver, taker, term }: empire.Treaty): string {
    const giving = giver === player;
    const names = { rival: playerName(table, giving ? taker : giver), term: termText(table, term) };
    const oneSided = giving ? "treaty-given" : "treaty-taken";
    return t(bindsBoth(term) ? "treaty-mutual" : oneSided, names);
  }

  return (
    <>
      <h3>{t("treaties")}</h3>
      <Facts>
        {treaties.map((treaty) => (
          <Fact key={treaty} name={describe(treaty)}>
            {t("treaty-until", { turn: treaty.last_turn })}
          </Fact>
        ))}
      </Facts>
    </>
  );
}
