import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Nation } from "../measures";
import { playerName } from "../names";
import type { Tile, World } from "../scene";
import type { Claims } from "./claims";

interface ClaimTipProps {
  readonly world: World;
  readonly claims: Claims;
  readonly tile: Tile;
}

/** Why a tile is whose it is, and when that will change. */
export function ClaimTip({ world, claims, tile }: ClaimTipProps): JSX.Element {
  const claim = claims.at(tile);
  const next = claim?.next_owner ?? null;
  const turns = claim?.turns ?? null;
  return (
    <div class="tip-section">
      <p>{reasonText(world, claim)}</p>
      {turns !== null && next !== null ? (
        <Nation
          world={world}
          player={next}
          text={t("claims-passes", { nation: playerName(world, next), turns })}
        />
      ) : (
        <p class="faint">{t("claims-stays", { turns: claims.horizon })}</p>
      )}
    </div>
  );
}

function reasonText({ snapshot }: World, claim: empire.TileClaim | undefined): string {
  const holder = snapshot.cities.find(({ id }) => id === claim?.city);
  const rival = snapshot.cities.find(({ id }) => id === claim?.rival);
  return t(`claim-reason-${claim?.reason ?? "unclaimed"}`, {
    city: holder?.name ?? "",
    culture: holder?.culture ?? 0,
    rival: rival?.name ?? "",
    "rival-culture": rival?.culture ?? 0,
  });
}
