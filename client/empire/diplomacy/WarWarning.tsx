import type { JSX } from "preact";
import { t } from "../../text";
import { playerName } from "../names";
import type { World } from "../scene";

export function WarWarning({ world, enemy }: { world: World; enemy: number }): JSX.Element {
  return (
    <>
      <p>{t("war-warning", { rival: playerName(world, enemy) })}</p>
      {world.snapshot.players[enemy]?.would_breach && <p class="warning">{t("war-breach")}</p>}
    </>
  );
}
