import ruinIcon from "icon:ancient-ruins";
import laurelsIcon from "icon:laurels-trophy";
import type { JSX } from "preact";
import { attempt } from "../../connection";
import { t, yearText } from "../../text";
import { Button, Dialog, Icon } from "../../widgets";
import { Standings } from "../diplomacy/Standings";
import { playerName } from "../names";
import type { AtTable } from "../seat";

export function Ending({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const { winner } = snapshot;
  const won = winner?.player === snapshot.player;
  const year = yearText(snapshot.year);

  function close(): void {
    seat.endingSeen.value = true;
  }

  const actions = (
    <>
      <Button onClick={close}>{t("ending-look")}</Button>
      <Button kind="primary" onClick={() => attempt({ type: "quit_game" })}>
        {t("menu-quit")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("ending")} class="ending" onClose={close} actions={actions}>
      <div class="verdict">
        <span class="crest">
          <Icon shape={won ? laurelsIcon : ruinIcon} />
        </span>
        <h1>{t(won ? "ending-victory" : "ending-defeat")}</h1>
        <p>
          {winner
            ? t(`ending-by-${winner.victory}`, { winner: playerName(table, winner.player), year })
            : t("ending-fallen")}
        </p>
      </div>
      <Standings world={table} />
    </Dialog>
  );
}
