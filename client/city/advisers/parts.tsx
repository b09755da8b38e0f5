import type { ComponentChildren, JSX } from "preact";
import type { city } from "../../generated/protocol";
import { say, signedText, t } from "../../text";
import { EventLine, Fact, Facts, useTip } from "../../widgets";
import type { AtDesk, Desk } from "../desk";

export interface Advising<Report> extends AtDesk {
  readonly report: Report;
}

interface AdviceProps {
  readonly desk: Desk;
  readonly advice: readonly city.Warning[];
}

/** What would make things better. A line that has a place goes to it. */
export function Advice({ desk, advice }: AdviceProps): JSX.Element {
  return (
    <section class="adviser-advice" aria-label={t("streets-advice")}>
      {advice.length === 0 && <EventLine tone="good">{t("streets-no-advice")}</EventLine>}
      {advice.map(({ message, at }) => (
        <EventLine key={say(message)} tone="plain" onVisit={at && (() => desk.visit(at))}>
          {say(message)}
        </EventLine>
      ))}
    </section>
  );
}

/** The terms of a sum, and their total under this name. */
export function Factors(props: { factors: readonly city.Factor[]; total?: string }): JSX.Element {
  const { factors, total } = props;
  return (
    <Facts>
      {factors.map(({ cause, value }) => (
        <Fact key={say(cause)} name={say(cause)}>
          <Signed value={value} />
        </Fact>
      ))}
      {total && (
        <Fact name={total} total>
          <Signed value={factors.reduce((sum, { value }) => sum + value, 0)} />
        </Fact>
      )}
    </Facts>
  );
}

export function Signed({ value }: { readonly value: number }): JSX.Element {
  const tone = value > 0 ? "good" : "bad";
  return <span class={value === 0 ? undefined : tone}>{signedText(value)}</span>;
}

/** The row of `Headline`s at the top of a page. */
export function Headlines({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <dl class="adviser-headlines">{children}</dl>;
}

interface HeadlineProps {
  readonly name: string;
  readonly tip?: string;
  readonly bad?: boolean;
  readonly children: ComponentChildren;
}

export function Headline({ name, tip, bad, children }: HeadlineProps): JSX.Element {
  return (
    <div {...useTip(tip)}>
      <dt>{name}</dt>
      <dd class={bad ? "bad" : undefined}>{children}</dd>
    </div>
  );
}

interface TableProps {
  /** The first column is of names, and the rest of numbers or controls. */
  readonly heads: readonly string[];
  readonly children: ComponentChildren;
}

export function Table({ heads, children }: TableProps): JSX.Element {
  return (
    <table class="ledger adviser-table streets-compact">
      <thead>
        <tr>{heads.map((head) => (head ? <th key={head}>{head}</th> : <td key={head} />))}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
