import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { listText, t } from "../../text";
import { Button, Dialog, Fact, Facts } from "../../widgets";
import { Nation } from "../measures";
import { leaderName, playerName } from "../names";
import type { AtTable } from "../seat";
import { bindsBoth, termText } from "./terms";

/** The first of the deals that others have put to the player. */
export function OfferDialog({ table }: AtTable): JSX.Element | null {
  const { rules, snapshot, seat } = table;
  const [offer] = snapshot.offers;
  if (!offer) {
    return null;
  }
  const { from, deal } = offer;
  const close = (): void => seat.show(undefined);
  const answer = (accept: boolean) => async () => {
    if (await orderEmpire({ type: "answer_offer", from, accept })) {
      close();
    }
  };
  const line = (name: string, terms: readonly empire.Term[]) =>
    terms.length > 0 && (
      <Fact name={name}>{listText(terms.map((term) => termText(table, term)))}</Fact>
    );
  const oneSided = (term: empire.Term): boolean => !bindsBoth(term);

  const actions = (
    <>
      <Button onClick={answer(false)}>{t("offer-refuse")}</Button>
      <Button kind="primary" onClick={answer(true)}>
        {t("offer-accept")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("offer-title", { rival: playerName(table, from) })}
      onClose={close}
      actions={actions}
    >
      <Nation world={table} player={from} text={leaderName(table, from)} />
      <Facts>
        {line(t("trade-you-get"), deal.gives.filter(oneSided))}
        {line(t("trade-you-give"), deal.gets.filter(oneSided))}
        {line(t("trade-both"), [...deal.gives, ...deal.gets].filter(bindsBoth))}
      </Facts>
      <small class="faint">
        {t("offer-lapses")} {t("trade-duration", { turns: rules.deals.turns })}
      </small>
    </Dialog>
  );
}
