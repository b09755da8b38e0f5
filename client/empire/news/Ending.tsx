import type { JSX } from "preact";
import { attempt } from "../../connection";
import { t, yearText } from "../../text";
import { Button, Dialog, Verdict } from "../../widgets";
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
      <Verdict won={won}>
        {winner
          ? t(`ending-by-${winner.victory}`, { winner: playerName(table, winner.player), year })
          : t("ending-fallen")}
      </Verdict>
      <Standings world={table} />
    </Dialog>
  );
}
