import type { JSX } from "preact";
import { t } from "../../text";
import { type AtTable, townOf } from "../seat";

interface ExodusProps extends AtTable {
  readonly city: number;
  /** That the city is about to lose. */
  readonly citizens: number;
}

/** Warns that a smaller city could not hold all the people on its streets. */
export function Exodus({ table, city, citizens }: ExodusProps): JSX.Element | null {
  const town = townOf(table, city);
  if (!town || citizens <= town.spare_citizens) {
    return null;
  }
  return <p class="warning">{t("town-exodus", { citizens })}</p>;
}
