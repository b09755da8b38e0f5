import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import { signedText, t } from "../../text";
import { Dialog, Fact, Facts, Tip } from "../../widgets";
import { Amount, type Measure } from "../measures";
import { techName, turnsText } from "../names";
import type { AtTable } from "../seat";
import { BudgetTable } from "./BudgetTable";

const WHOLE = 100;
const STEP = 10;

export function RatesDialog({ table: { rules, snapshot, seat } }: AtTable): JSX.Element {
  const { rates, budget, research, science } = snapshot.realm;
  const set = (science: number, luxury: number) =>
    orderEmpire({ type: "set_rates", rates: { science, luxury } });

  return (
    <Dialog title={t("treasury")} onClose={() => seat.show(undefined)}>
      <p>{t("rates-intro")}</p>
      <Rate
        of="science"
        percent={rates.science}
        onChange={(share) => set(share, Math.min(rates.luxury, WHOLE - share))}
      />
      <Rate
        of="luxury"
        percent={rates.luxury}
        onChange={(luxury) => set(Math.min(rates.science, WHOLE - luxury), luxury)}
      />
      <Rate of="gold" percent={WHOLE - rates.science - rates.luxury} />
      <h3>{t("rates-forecast")}</h3>
      <BudgetTable budget={budget} />
      <Facts>
        <Fact name={t("measure-science")} tip={t("budget-about-science")}>
          {signedText(budget.science)}
        </Fact>
        {research && (
          <Fact
            name={techName(rules, research.tech)}
            tip={t("bar-research-tip", { science, cost: research.cost, rate: budget.science })}
          >
            {turnsText(research.turns)}
          </Fact>
        )}
      </Facts>
    </Dialog>
  );
}

interface RateProps {
  readonly of: Measure;
  readonly percent: number;
  /** Without it the rate only shows what the others leave. */
  readonly onChange?: (percent: number) => unknown;
}

function Rate({ of, percent, onChange }: RateProps): JSX.Element {
  const name = t(`measure-${of}`);
  return (
    <div class="rate">
      <Amount of={of}>{name}</Amount>
      <input
        type="range"
        aria-label={name}
        max={WHOLE}
        step={STEP}
        value={percent}
        disabled={!onChange}
        onInput={(event) => onChange?.(event.currentTarget.valueAsNumber)}
      />
      <b>
        <Tip tip={t(`rates-about-${of}`)}>{t("percent", { percent })}</Tip>
      </b>
    </div>
  );
}
