import plannerIcon from "icon:brain";
import swordsIcon from "icon:crossed-swords";
import testIcon from "icon:magnifying-glass";
import type { JSX } from "preact";
import { opened } from "../../connection";
import type { siege } from "../../generated/protocol";
import { t } from "../../text";
import { siegeBriefing } from "../../title/sieges";
import { Button, Panel } from "../../widgets";
import { Rosters } from "../battle/Forces";
import { ArmyDialog } from "../search/ArmyDialog";
import { FindingsPanel } from "../search/FindingsPanel";
import type { AtTable } from "../table";
import { OddsPanel } from "../town/OddsPanel";
import { TextDialog } from "./TextDialog";
import { Workbench } from "./Workbench";

interface DesignHudProps extends AtTable {
  /** Starts the battle, if there is anyone to attack. */
  readonly onBegin: (() => void) | undefined;
}

/** The panels around the map before the battle. */
export function DesignHud(props: DesignHudProps): JSX.Element {
  const { screen, snapshot, table, onBegin } = props;
  const findings = table.search.findings.value;
  const dialog = table.dialog.value;
  const open = (side: siege.Side) => () => {
    table.dialog.value = side;
  };
  return (
    <>
      <div class="dock left">
        <Workbench {...props} />
      </div>
      <div class="dock right">
        {!table.briefed.value && <Briefing {...props} />}
        {screen.assault && !findings && <OddsPanel order={screen.assault.order} />}
        {findings && <FindingsPanel {...props} findings={findings} />}
        <Rosters {...props} />
      </div>
      <div class="dock centre bottom">
        <div class="siege-actions">
          {snapshot.defence && (
            <Button
              icon={testIcon}
              hotkey="test-castle"
              tip={t("siege-search-about-defence")}
              onClick={open("defence")}
            >
              {t("siege-search-defence")}
            </Button>
          )}
          {snapshot.attack && (
            <Button
              icon={plannerIcon}
              hotkey="planner"
              tip={t("siege-search-about-attack")}
              onClick={open("attack")}
            >
              {t("siege-search-attack")}
            </Button>
          )}
          <Button
            kind="primary"
            icon={swordsIcon}
            hotkey="attack"
            disabled={!onBegin && t("siege-no-attackers")}
            onClick={onBegin}
          >
            {t(screen.assault ? "assault-storm" : "siege-begin")}
          </Button>
        </div>
      </div>
      {dialog === "text" && <TextDialog {...props} />}
      {dialog && dialog !== "text" && <ArmyDialog {...props} side={dialog} />}
    </>
  );
}

function Briefing({ screen: { drill }, snapshot, table }: AtTable): JSX.Element | null {
  const inCampaign = opened.value?.mode === "campaign";
  const paragraphs = drill
    ? t(inCampaign ? "assault-drill-briefing" : "siege-drill-briefing", {
        city: drill.city_name,
      }).split("\n")
    : siegeBriefing(snapshot.scenario);
  function close(): void {
    table.briefed.value = true;
  }
  return paragraphs.length === 0 ? null : (
    <Panel title={t("siege-orders")} surface="parchment" class="siege-briefing" onClose={close}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Panel>
  );
}
