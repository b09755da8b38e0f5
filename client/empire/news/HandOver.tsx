import bannerIcon from "icon:vertical-banner";
import type { JSX } from "preact";
import { t, yearText } from "../../text";
import { Button, Icon } from "../../widgets";
import { playerName } from "../names";
import { playerColour } from "../scene";
import type { AtTable } from "../seat";

/** Hides the map while the next person comes to the screen. */
export function HandOver({ table, onReady }: AtTable & { onReady(): void }): JSX.Element {
  const { player, year, turn } = table.snapshot;
  return (
    <main class="screen stone hand-over">
      <span class="crest" style={{ color: playerColour(table, player) }}>
        <Icon shape={bannerIcon} />
      </span>
      <h1>{playerName(table, player)}</h1>
      <p>{t("hand-over", { year: yearText(year), turn })}</p>
      <Button kind="primary" class="end-turn" hotkey="proceed" onClick={onReady}>
        {t("hand-over-ready")}
      </Button>
    </main>
  );
}
