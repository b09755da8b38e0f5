import placeIcon from "icon:position-marker";
import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { SOUTH_EAST, SpriteIcon } from "../../map";
import { say, t } from "../../text";
import { Button, Fact, Facts, Panel } from "../../widgets";
import type { AtDesk } from "../desk";
import { buildingName, walkerName } from "../names";
import { walkerSprite } from "../scene/looks";
import { Stock } from "./HouseFacts";

const PORTRAIT = 72;

interface WalkerPanelProps extends AtDesk {
  /** None once he has left the streets. */
  readonly walker: city.WalkerDetails | undefined;
}

export function WalkerPanel({ rules, desk, walker }: WalkerPanelProps): JSX.Element {
  const title = walker ? walkerName(rules, walker.kind) : t("streets-walker-gone");
  return (
    <Panel title={title} surface="parchment" class="streets-office" onClose={desk.closePanel}>
      {walker ? (
        <Errand rules={rules} desk={desk} walker={walker} />
      ) : (
        <p class="faint">{t("streets-walker-gone-body")}</p>
      )}
    </Panel>
  );
}

interface ErrandProps extends Pick<AtDesk, "rules" | "desk"> {
  readonly walker: city.WalkerDetails;
}

function Errand({ rules, desk, walker }: ErrandProps): JSX.Element {
  const { kind, doing, home, home_kind, cargo, party, path } = walker;
  return (
    <>
      <div class="row-of">
        <SpriteIcon name={walkerSprite(rules, kind)} facing={SOUTH_EAST} size={PORTRAIT} />
        <p class="grow">{say(doing)}</p>
      </div>
      <Facts>
        {party > 1 && <Fact name={t("streets-people")}>{party}</Fact>}
        {path.length > 1 && <Fact name={t("streets-tiles-to-go")}>{path.length - 1}</Fact>}
      </Facts>
      <Stock rules={rules} stock={cargo ? [cargo] : []} />
      {home && home_kind !== null && (
        <Button icon={placeIcon} onClick={() => desk.visit(home)}>
          {t("streets-walker-home", { building: buildingName(rules, home_kind) })}
        </Button>
      )}
    </>
  );
}
