import type { JSX } from "preact";
import { t } from "../../text";
import { Button } from "../../widgets";
import { MEASURES } from "../measures";
import type { AtTable } from "../seat";

export function CultureSwitch({ table: { seat } }: AtTable): JSX.Element {
  const shown = seat.cultureShown.value;
  function toggle(): void {
    seat.cultureShown.value = !shown;
  }
  return (
    <Button
      icon={MEASURES.culture.icon}
      hotkey="claims"
      tip={t("claims-tip")}
      pressed={shown}
      onClick={toggle}
    >
      {t("claims")}
    </Button>
  );
}
