import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { say, signedText, t } from "../../text";
import { Button, Stepper } from "../../widgets";
import { goodName, moneyText, shareText } from "../names";
import { Advice, type Advising, Headline, Headlines, Table } from "./parts";

/** The shares of the governor's savings that may be donated, as their divisors. */
const DONATIONS = [4, 2, 1];

export function Emperor({ rules, desk, report }: Advising<city.EmperorReport>): JSX.Element {
  const { favour, rank, salary, savings, requests } = report;
  const rankName = (id: number) => t(`rank-${rules.ranks[id]?.key}`);
  const sums = new Set(DONATIONS.map((divisor) => Math.floor(savings / divisor)));
  return (
    <>
      <Headlines>
        <Headline name={t("streets-rating-favour")}>{favour}</Headline>
        <Headline name={t("streets-rank")}>{rankName(rank)}</Headline>
        <Headline
          name={t("streets-salary-of", { rank: rankName(salary) })}
          tip={t("streets-salary-tip")}
          bad={salary > rank}
        >
          <Stepper
            label={t("streets-ledger-salary")}
            value={salary}
            most={rules.ranks.length - 1}
            text={moneyText(rules.ranks[salary]?.salary ?? 0)}
            onChange={(drawn) => orderCity({ type: "set_salary", rank: drawn })}
          />
        </Headline>
        <Headline name={t("streets-savings")}>{moneyText(savings)}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <Requests rules={rules} requests={requests} />
      <h3>{t("streets-gifts")}</h3>
      <div class="adviser-offers">
        {report.gifts.map(({ gift, cost, favour: gain, refusal }) => (
          <Button
            key={gift}
            kind="tile"
            disabled={refusal ? say(refusal) : false}
            onClick={() => orderCity({ type: "send_gift", gift })}
          >
            <strong>{t(`gift-${rules.gifts[gift]?.key}`)}</strong>
            {moneyText(cost)}
            <small class="faint">{t("streets-gift-terms", { gain: signedText(gain) })}</small>
          </Button>
        ))}
      </div>
      {savings > 0 && (
        <div class="row-of">
          <span class="faint">{t("streets-donate")}</span>
          {[...sums].filter(Boolean).map((denarii) => (
            <Button key={denarii} onClick={() => orderCity({ type: "donate", denarii })}>
              {moneyText(denarii)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

interface RequestsProps {
  readonly rules: city.Rules;
  readonly requests: readonly city.RequestView[];
}

export function Requests({ rules, requests }: RequestsProps): JSX.Element {
  return (
    <>
      <h3>{t("streets-requests")}</h3>
      {requests.length === 0 ? (
        <p class="faint">{t("streets-no-requests")}</p>
      ) : (
        <Table
          heads={["", t("streets-at-hand"), t("streets-time"), t("streets-rating-favour"), ""]}
        >
          {requests.map((request) => (
            <Request key={request.serial} rules={rules} request={request} />
          ))}
        </Table>
      )}
    </>
  );
}

interface RequestProps {
  readonly rules: city.Rules;
  readonly request: city.RequestView;
}

function Request({ rules, request }: RequestProps): JSX.Element {
  const { serial, terms, has, months_left: months, reward, late, sent, refusal } = request;
  const { demand, amount } = terms;
  const good = terms.good === null ? "" : goodName(rules, terms.good);
  const waiting = t(late ? "streets-request-late" : "streets-months-left", { months });
  return (
    <tr>
      <th scope="row">
        <strong>{t(`streets-demand-${demand}`, { amount, good })}</strong>
      </th>
      <td>{!sent && shareText(Math.min(has, amount), amount)}</td>
      <td class={late && !sent ? "bad" : undefined}>
        {sent ? t("streets-request-sent", { months }) : waiting}
      </td>
      <td>{signedText(reward)}</td>
      <td>
        {!sent && (
          <Button
            kind="primary"
            disabled={refusal ? say(refusal) : false}
            onClick={() => orderCity({ type: "send_requested", request: serial })}
          >
            {t("streets-send")}
          </Button>
        )}
      </td>
    </tr>
  );
}
