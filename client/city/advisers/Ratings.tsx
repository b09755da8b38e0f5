import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { t } from "../../text";
import { Meter } from "../../widgets";
import { RATINGS } from "../mission/Goals";
import { Advice, type Advising, Factors } from "./parts";

export function Ratings({ desk, report }: Advising<city.RatingsReport>): JSX.Element {
  return (
    <div class="adviser-cards">
      {RATINGS.map((rating) => {
        const { value, goal, ceiling, factors, advice } = report[rating];
        const name = t(`streets-rating-${rating}`);
        return (
          <section key={rating} class="adviser-card" aria-label={name}>
            <div class="row-of">
              <h3 class="grow">{name}</h3>
              {goal > 0 && <span class="faint">{t("streets-goal", { goal })}</span>}
              <strong class="adviser-rating">{value}</strong>
            </div>
            <Meter
              label={name}
              value={value}
              coming={goal - value}
              most={100}
              colour={value >= goal ? "var(--good)" : undefined}
            />
            <div class="streets-small">
              <Factors
                factors={factors}
                total={rating === "culture" ? undefined : t("streets-yearly-change")}
              />
              {ceiling !== null && <p class="faint">{t("streets-ceiling", { ceiling })}</p>}
            </div>
            <Advice desk={desk} advice={advice} />
          </section>
        );
      })}
    </div>
  );
}
