import goldIcon from "icon:two-coins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grantGold } from "../connection";
import type { game } from "../generated/protocol";
import { t } from "../text";
import { Button, Stepper, toast } from "../widgets";

const STEP = 10;

interface GrantProps {
  readonly rules: game.Rules;
  readonly town: game.TownCard;
}

/** Moves gold from the realm's treasury to a town's. */
export function Grant({ rules, town }: GrantProps): JSX.Element {
  const [wanted, setWanted] = useState(STEP);
  const gold = Math.max(0, Math.min(wanted, town.gold));
  const sum = gold * rules.campaign.charter.denarii_for_gold;
  async function grant(): Promise<void> {
    if (await grantGold(town.city, gold)) {
      toast(t("town-granted", { city: town.name, sum }), "good");
    }
  }
  return (
    <div class="row-of">
      <span class="grow">{t("town-treasuries", { sum: town.treasury, gold: town.gold })}</span>
      <Stepper
        label={t("town-grant-gold")}
        value={gold}
        most={town.gold}
        step={STEP}
        onChange={setWanted}
      />
      <Button icon={goldIcon} disabled={gold === 0} onClick={grant}>
        {t("town-grant", { gold, sum })}
      </Button>
    </div>
  );
}
