import type { empire } from "../../generated/protocol";

type Terms = readonly empire.Term[];
export type Sum = "gold_term" | "payment_term";

/** Two sums of one kind are the same term, whatever their amounts. */
export function identityOf(term: empire.Term): string {
  return "gold" in term ? term.type : JSON.stringify(term);
}

export function includes(terms: Terms, term: empire.Term): boolean {
  return terms.some((each) => identityOf(each) === identityOf(term));
}

export function toggled(terms: Terms, term: empire.Term): Terms {
  const others = terms.filter((each) => identityOf(each) !== identityOf(term));
  return others.length < terms.length ? others : [...terms, term];
}

export function sumOf(terms: Terms, type: Sum): number {
  const term = terms.find((each) => each.type === type);
  return term && "gold" in term ? term.gold : 0;
}

export function withSum(terms: Terms, type: Sum, gold: number): Terms {
  const others = terms.filter((each) => each.type !== type);
  return gold > 0 ? [...others, { type, gold }] : others;
}

/** The deal with more gold given, or less, as far as each treasury allows. */
export function balanced(deal: empire.Deal, table: empire.TradeTable): empire.Deal {
  const given = sumOf(deal.gives, "gold_term") - sumOf(deal.gets, "gold_term");
  const due = given + (table.gold_to_balance ?? 0);
  return {
    ...deal,
    gives: withSum(deal.gives, "gold_term", Math.min(due, sumOf(table.can_give, "gold_term"))),
    gets: withSum(deal.gets, "gold_term", Math.min(-due, sumOf(table.can_get, "gold_term"))),
  };
}
