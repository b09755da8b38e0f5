import type { JSX } from "preact";
import { t } from "../../text";
import { Button, Panel, useHotkeys } from "../../widgets";
import { playerName, unitName } from "../names";
import type { World } from "../scene";
import type { Act } from "./script";
import type { Replay } from "./use-replay";

interface ReplayBannerProps {
  readonly world: World;
  readonly replay: Replay;
}

export function ReplayBanner({ world, replay }: ReplayBannerProps): JSX.Element {
  useHotkeys({ cancel: replay.skip });
  return (
    <div class="dock centre bottom">
      <Panel>
        <div class="row-of">
          <span role="status">{captionOf(world, replay.act)}</span>
          <Button hotkey="wait" onClick={replay.skip}>
            {t("replay-skip")}
          </Button>
        </div>
      </Panel>
    </div>
  );
}

function captionOf(world: World, act: Act): string {
  if (act.kind === "march") {
    return t("replay-march");
  }
  const [{ type, owner, foe, foe_owner, won }] = act.deeds;
  const attacker = { unit: unitName(world.rules, type), nation: playerName(world, owner) };
  if (foe === null || foe_owner === null) {
    return t(won ? "replay-shot-hit" : "replay-shot-missed", attacker);
  }
  const defender = { foe: unitName(world.rules, foe), enemy: playerName(world, foe_owner) };
  return t("replay-attack", { ...attacker, ...defender });
}
