import type { JSX } from "preact";
import { FocusPicker } from "../../campaign";
import { orderTown } from "../../connection";
import type { city, game } from "../../generated/protocol";
import type { AtTable } from "../seat";

interface TownFocusProps extends AtTable {
  readonly towns: readonly game.TownCard[];
  readonly label: string;
}

/** Sets who governs one city, or many at once. */
export function TownFocus({ table, towns, label }: TownFocusProps): JSX.Element {
  const [first] = towns;
  const alike = towns.every(({ focus }) => focus === first?.focus);

  function orderAll(command: city.Command, focus: number | null): void {
    for (const town of towns.filter((each) => each.focus !== focus)) {
      orderTown(town.city, command);
    }
  }

  return (
    <FocusPicker
      rules={table.allRules.city}
      label={label}
      focus={alike ? first?.focus : undefined}
      disabled={!first}
      onChoose={orderAll}
    />
  );
}
