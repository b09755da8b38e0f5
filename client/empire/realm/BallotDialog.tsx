import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import { t } from "../../text";
import { Button, Dialog } from "../../widgets";
import { Nation } from "../measures";
import type { AtTable } from "../seat";

export function BallotDialog({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const close = (): void => seat.show(undefined);

  async function cast(candidate: number | null): Promise<void> {
    if (await orderEmpire({ type: "cast_ballot", candidate })) {
      seat.votedOn.value = snapshot.vote?.called;
      close();
    }
  }

  return (
    <Dialog title={t("vote-title")} onClose={close}>
      <p>{t("vote-intro")}</p>
      {snapshot.vote?.candidates.map((candidate) => (
        <Button key={candidate} onClick={() => cast(candidate)}>
          <Nation world={table} player={candidate} />
        </Button>
      ))}
      <Button onClick={() => cast(null)}>{t("vote-abstain")}</Button>
    </Dialog>
  );
}
