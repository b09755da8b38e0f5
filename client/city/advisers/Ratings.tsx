import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { t } from "../../text";
import { Meter } from "../../widgets";
import { RATINGS } from "../mission/Goals";
import { Advice, type Advising, Factors } from "./parts";

export function Ratings({ desk, report }: Advising<city.RatingsReport>): JSX.Element {
  return (
    <>
      {RATINGS.map((rating) => {
        const { value, goal, ceiling, factors, advice } = report[rating];
        const name = t(`streets-rating-${rating}`);
        return (
          <section key={rating} class="adviser-card adviser-rating" aria-label={name}>
            <header>
              <h3>{name}</h3>
              <strong>{value}</strong>
              <Meter
                label={name}
                value={value}
                coming={goal - value}
                most={100}
                colour={value >= goal ? "var(--good)" : undefined}
              />
              {goal > 0 && <p class="faint">{t("streets-goal", { goal })}</p>}
              {ceiling !== null && <p class="faint">{t("streets-ceiling", { ceiling })}</p>}
            </header>
            <Factors
              factors={factors}
              total={rating === "culture" ? undefined : t("streets-yearly-change")}
            />
            <Advice desk={desk} advice={advice} />
          </section>
        );
      })}
    </>
  );
}
