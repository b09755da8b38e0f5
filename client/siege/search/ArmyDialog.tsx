import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { siege } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Button, Choice, Dialog } from "../../widgets";
import { Amount } from "../design/Amount";
import { moneyText, troopName } from "../names";
import { TroopIcon } from "../TroopIcon";
import type { AtTable } from "../table";

/** How many there are of each kind of troop. */
type Counts = readonly number[];

/** Multiples of the rules' own number of sieges. */
const EFFORTS = { quick: 0.25, usual: 1, long: 5 } as const;

interface ArmyDialogProps extends AtTable {
  /** Who asks: the attacker for a plan, or the defender to test the castle. */
  readonly side: siege.Side;
}

/** Chooses the army that the planner will search with. */
export function ArmyDialog(props: ArmyDialogProps): JSX.Element {
  const { rules, screen, snapshot, table, side } = props;
  const purse = side === "attack" ? snapshot.attack : null;
  const last = table.search.orders.get(side);
  const placed = countsOf(
    rules,
    snapshot.attackers.map(({ kind, count }) => ({ troop: kind, count })),
  );
  const suggested = countsOf(rules, snapshot.attack?.means.suggested ?? []);
  const asked = countsOf(rules, side === "defence" ? (last?.army ?? []) : []);
  const [counts, setCounts] = useState([asked, placed].find((each) => sum(each) > 0) ?? suggested);
  const [sieges, setSieges] = useState(last?.sieges ?? rules.planner.sieges);

  const kinds = purse?.means.troops ?? rules.troops.map((_, kind) => kind);
  const is = (army: Counts): boolean => army.join() === counts.join();

  async function start(): Promise<void> {
    // The army on the board may be of veterans, which a list of numbers would lose.
    const army = is(placed) ? [] : companiesOf(counts);
    if (await table.search.start({ side, army, sieges })) {
      table.closeDialog();
      table.take(undefined);
      table.briefed.value = true;
    }
  }

  const efforts = Object.entries(EFFORTS).map(([effort, share]) => {
    const count = Math.min(Math.ceil(share * rules.planner.sieges), rules.planner.most_sieges);
    return [count, t(`siege-effort-${effort}`, { sieges: count })] as const;
  });
  const actions = (
    <>
      <Choice<number>
        label={t("siege-effort")}
        options={efforts}
        value={sieges}
        onChange={setSieges}
      />
      <span class="grow" />
      <Button
        kind="primary"
        autofocus
        disabled={sum(counts) === 0 && t("siege-no-army")}
        onClick={start}
      >
        {t(`siege-start-${side}`)}
      </Button>
    </>
  );
  const preset = (army: Counts, name: string) =>
    sum(army) > 0 && (
      <Button pressed={is(army)} onClick={() => setCounts(army)}>
        {name}
      </Button>
    );
  return (
    <Dialog
      title={t(`siege-search-${side}`)}
      class="siege-army"
      onClose={table.closeDialog}
      actions={actions}
    >
      <p>{t(`siege-search-about-${side}`)}</p>
      {kinds.length > 0 && (
        <>
          <div class="row-of">
            {preset(placed, t("siege-army-placed"))}
            {preset(suggested, t(screen.drill ? "siege-army-expected" : "siege-army-suggested"))}
          </div>
          <Muster {...props} purse={purse} kinds={kinds} counts={counts} onChange={setCounts} />
        </>
      )}
    </Dialog>
  );
}

interface MusterProps extends AtTable {
  /** None for a test of the castle, which takes any army. */
  readonly purse: siege.Purse | null;
  readonly kinds: readonly number[];
  readonly counts: Counts;
  onChange(counts: Counts): void;
}

/** A slider for each kind of troop, and what they come to. */
function Muster({ rules, colours, purse, kinds, counts, onChange }: MusterProps): JSX.Element {
  const most = purse?.most_hired ?? rules.design.most_attackers;
  const budget = purse?.means.budget ?? null;
  const cost = sum(counts.map((count, kind) => count * (rules.troops[kind]?.cost ?? 0)));
  return (
    <>
      <div class="siege-army-kinds">
        {kinds.map((kind) => (
          <div key={kind} class="row-of">
            <TroopIcon rules={rules} kind={kind} colour={colours.attack} size={40} />
            <Amount
              label={troopName(rules, kind, 0)}
              value={counts[kind] ?? 0}
              most={limitOf(rules, kind, most, budget)}
              onChange={(count) => onChange(counts.with(kind, count))}
            />
          </div>
        ))}
      </div>
      <p class="siege-army-total">
        <span class={sum(counts) > most ? "bad" : undefined}>
          {t("siege-army-size", { count: numberText(sum(counts)), most })}
        </span>
        <strong class={budget !== null && cost > budget ? "bad" : undefined}>
          {budget === null
            ? moneyText(cost)
            : t("siege-spent-of", { spent: numberText(cost), budget: moneyText(budget) })}
        </strong>
      </p>
    </>
  );
}

function sum(counts: Counts): number {
  return counts.reduce((total, count) => total + count, 0);
}

function countsOf(
  rules: siege.Rules,
  companies: readonly Pick<siege.Company, "troop" | "count">[],
): Counts {
  return rules.troops.map((_, kind) =>
    sum(companies.filter(({ troop }) => troop === kind).map(({ count }) => count)),
  );
}

function companiesOf(counts: Counts): siege.Company[] {
  return counts.flatMap((count, troop) =>
    count > 0 ? { troop, count, percent: 100, hired: true } : [],
  );
}

/** Where a kind's slider ends. */
function limitOf(rules: siege.Rules, kind: number, most: number, budget: number | null): number {
  const troop = rules.troops[kind];
  const affordable = budget !== null && troop?.cost ? Math.floor(budget / troop.cost) : most;
  return Math.min(most, troop?.most ?? most, affordable);
}
