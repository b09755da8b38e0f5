import type { JSX } from "preact";
import { orderSiege } from "../../connection";
import type { siege } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Stepper, useHotkeys } from "../../widgets";
import { troopName, workName } from "../names";
import type { AtTable } from "../table";
import { Amount } from "./Amount";
import { aimAt, enginesIn, sideOf, type Tool, takesBrush, takesShape } from "./tools";

const SHAPES: Readonly<Record<siege.Shape, string>> = {
  line: "M60 330l330-190 50 40-330 190z",
  ring: "M256 116l240 140-240 140L16 256zM256 182L130 256l126 74 126-74z",
  block: "M256 116l240 140-240 140L16 256z",
};
const SHAPE_NAMES = Object.keys(SHAPES) as siege.Shape[];

/** Few plans wait longer than this. */
const USUAL_LONGEST_DELAY = 200;

type OptionsProps = AtTable & { readonly tool: Tool };

/** How the tool in hand is used, and its settings. */
export function ToolOptions(props: OptionsProps): JSX.Element {
  const { rules, table, tool } = props;
  const side = sideOf(table.page.value);
  const ordered = tool.type === "troop" || tool.type === "delay" || tool.type === "sally";
  return (
    <section class="siege-options">
      <h3>{nameOf(rules, tool)}</h3>
      <p class="faint">{adviceOn(props)}</p>
      {takesShape(rules, tool) && <Shapes {...props} />}
      {takesBrush(rules, tool) && <Brush {...props} />}
      {ordered && side === "attack" && (
        <Amount
          label={t("siege-tool-delay")}
          tip={t("siege-delay-tip")}
          value={table.delay.value}
          most={rules.design.longest_delay}
          span={USUAL_LONGEST_DELAY}
          onChange={(delay) => {
            table.delay.value = delay;
          }}
        />
      )}
      {ordered && side === "defence" && (
        <Amount
          label={t("siege-tool-sally")}
          tip={t("siege-sally-tip")}
          value={table.sally.value}
          most={rules.design.longest_sally}
          onChange={(sally) => {
            table.sally.value = sally;
          }}
        />
      )}
      {tool.type === "aim" && (
        <Button tip={t("siege-unaim-tip")} onClick={() => orderSiege(aimAt(props, null))}>
          {t("siege-unaim")}
        </Button>
      )}
    </section>
  );
}

function nameOf(rules: siege.Rules, { type, kind }: Tool): string {
  if (kind === undefined) {
    return t(`siege-tool-${type}`);
  }
  return type === "work" ? workName(rules, { kind }) : troopName(rules, kind, 0);
}

function adviceOn(props: OptionsProps): string {
  const { rules, table, tool } = props;
  const battery = table.battery.value;
  if (battery) {
    return t("siege-how-battery", { count: enginesIn(props, battery).length });
  }
  if (tool.type === "work" && !takesShape(rules, tool)) {
    return t("siege-how-large", { size: rules.works[tool.kind]?.size ?? 1 });
  }
  return t(`siege-how-${tool.type}`);
}

function Shapes({ table: { shape } }: OptionsProps): JSX.Element {
  const choose = (chosen: siege.Shape) => () => {
    shape.value = chosen;
  };
  useHotkeys({ shape: choose(SHAPE_NAMES[SHAPE_NAMES.indexOf(shape.value) + 1] ?? "line") });
  return (
    <div class="siege-choices">
      {SHAPE_NAMES.map((each) => (
        <Button
          key={each}
          icon={SHAPES[each]}
          tip={t("siege-shape-tip")}
          pressed={shape.value === each}
          onClick={choose(each)}
        >
          {t(`siege-shape-${each}`)}
        </Button>
      ))}
    </div>
  );
}

function Brush({ rules, table }: OptionsProps): JSX.Element {
  const radius = table.radius[sideOf(table.page.value)];
  const most = rules.design.widest_brush;
  function resize(to: number): void {
    radius.value = Math.max(0, Math.min(to, most));
  }
  useHotkeys({
    "brush-smaller": () => resize(radius.value - 1),
    "brush-larger": () => resize(radius.value + 1),
  });
  return (
    <div class="siege-setting">
      {t("siege-brush")}
      <Stepper
        label={t("siege-brush")}
        value={radius.value}
        most={most}
        text={t("siege-brush-width", { width: 2 * radius.value + 1 })}
        onChange={resize}
      />
    </div>
  );
}
