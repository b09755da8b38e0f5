import balanceIcon from "icon:scales";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askEmpire, orderEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Dialog, toast } from "../../widgets";
import { Nation } from "../measures";
import { leaderName, playerName } from "../names";
import type { World } from "../scene";
import type { AtTable } from "../seat";
import { Attitude } from "./Attitude";
import { balanced, identityOf, includes, sumOf, toggled, withSum } from "./deal";
import { bindsBoth, termText } from "./terms";

interface TradeProps extends AtTable {
  readonly rival: number;
  onClose(): void;
}

export function TradeDialog({ table, rival, onClose }: TradeProps): JSX.Element {
  const { rules, snapshot } = table;
  const card = snapshot.players[rival];
  const [deal, setDeal] = useState<empire.Deal>({
    with: rival,
    gives: card?.stance === "war" ? [{ type: "peace_term" }] : [],
    gets: [],
  });
  const asked = useAnswer(askEmpire, { type: "trade_query", deal }, snapshot);
  const goods = asked?.answer?.type === "trade_table" ? asked.answer : undefined;
  const current = asked?.query.type === "trade_query" && asked.query.deal === deal;
  const empty = deal.gives.length + deal.gets.length === 0;
  const refusal = asked?.refusal ?? goods?.refusal;
  const name = playerName(table, rival);

  async function propose(): Promise<void> {
    if (await orderEmpire({ type: "propose", deal })) {
      toast(t(card?.human ? "trade-sent" : "trade-done", { rival: name }), "good");
      onClose();
    }
  }

  const welcome = t(card?.human ? "trade-will-be-sent" : "trade-acceptable", { rival: name });
  const verdict = refusal ? say(refusal) : welcome;
  const tone = refusal ? "bad" : "good";
  const actions = (
    <>
      <p class={`grow ${empty ? "faint" : tone}`} role="status">
        {empty ? t("trade-empty") : verdict}
      </p>
      {goods && !card?.human && (
        <Button
          icon={balanceIcon}
          tip={t("trade-balance-tip")}
          disabled={!current || empty || !goods.gold_to_balance}
          onClick={() => setDeal(balanced(deal, goods))}
        >
          {t("trade-balance")}
        </Button>
      )}
      <Button kind="primary" disabled={!current || empty || Boolean(refusal)} onClick={propose}>
        {t("trade-propose")}
      </Button>
    </>
  );

  const ours = goods?.can_give ?? [];
  const setGives = (gives: readonly empire.Term[]): void => setDeal({ ...deal, gives });
  return (
    <Dialog
      title={t("trade-title", { rival: name })}
      class="trade"
      onClose={onClose}
      actions={actions}
    >
      <div class="gauge-head">
        <Nation world={table} player={rival} text={leaderName(table, rival)} />
        {card && <Attitude card={card} />}
      </div>
      <div class="trade-table">
        <Side
          world={table}
          title={t("trade-you-give")}
          offered={ours.filter((term) => !bindsBoth(term))}
          chosen={deal.gives}
          onChange={setGives}
        />
        <Side
          world={table}
          title={t("trade-you-get")}
          offered={goods?.can_get.filter((term) => !bindsBoth(term)) ?? []}
          chosen={deal.gets}
          onChange={(gets) => setDeal({ ...deal, gets })}
        />
        <Side
          world={table}
          title={t("trade-both")}
          offered={ours.filter(bindsBoth)}
          chosen={deal.gives}
          onChange={setGives}
        />
      </div>
      <small class="faint">{t("trade-duration", { turns: rules.deals.turns })}</small>
    </Dialog>
  );
}

interface SideProps {
  readonly world: World;
  readonly title: string;
  readonly offered: readonly empire.Term[];
  readonly chosen: readonly empire.Term[];
  onChange(chosen: readonly empire.Term[]): void;
}

function Side({ world, title, offered, chosen, onChange }: SideProps): JSX.Element {
  function line(term: empire.Term): JSX.Element {
    if (!("gold" in term)) {
      return (
        <label>
          <input
            type="checkbox"
            checked={includes(chosen, term)}
            onChange={() => onChange(toggled(chosen, term))}
          />
          {termText(world, term)}
        </label>
      );
    }
    const setSum = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
      const gold = Math.min(Math.floor(currentTarget.valueAsNumber), term.gold);
      onChange(withSum(chosen, term.type, gold));
    };
    return (
      <label>
        <input
          type="number"
          min={0}
          max={term.gold}
          placeholder="0"
          value={sumOf(chosen, term.type) || ""}
          onInput={setSum}
        />
        {t(`trade-most-${term.type}`, { gold: term.gold })}
      </label>
    );
  }
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {offered.map((term) => (
          <li key={identityOf(term)}>{line(term)}</li>
        ))}
        {offered.length === 0 && <li class="faint">{t("trade-nothing")}</li>}
      </ul>
    </section>
  );
}
