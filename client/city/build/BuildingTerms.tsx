import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { signedText, t } from "../../text";
import { Fact, Facts } from "../../widgets";
import { moneyText } from "../names";

interface BuildingTermsProps {
  readonly type: city.BuildingType;
  /** The menu has the price on its button. */
  readonly priced?: boolean;
}

export function BuildingTerms({ type, priced }: BuildingTermsProps): JSX.Element {
  const { width, height, posts, appeal, needs_marble: loads } = type;
  return (
    <>
      <Facts>
        {priced && <Fact name={t("siege-cost")}>{moneyText(type.cost)}</Fact>}
        <Fact name={t("streets-size")}>{t("streets-tiles", { width, height })}</Fact>
        {posts > 0 && <Fact name={t("streets-workers")}>{posts}</Fact>}
        {loads > 0 && <Fact name={t("streets-marble")}>{t("streets-loads", { loads })}</Fact>}
        {appeal.range > 0 && appeal.value !== 0 && (
          <Fact name={t("streets-overlay-desirability")}>
            <span class={appeal.value > 0 ? "good" : "bad"}>
              {t("streets-appeal", { value: signedText(appeal.value), range: appeal.range })}
            </span>
          </Fact>
        )}
      </Facts>
      {type.unique && <p class="faint">{t("streets-unique")}</p>}
    </>
  );
}
