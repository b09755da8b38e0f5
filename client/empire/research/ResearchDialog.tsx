import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { askEmpire, orderEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Dialog } from "../../widgets";
import { techName } from "../names";
import type { AtTable } from "../seat";
import { type Layout, layOut, type Slot } from "./layout";
import { TechCard } from "./TechCard";
import "./research.css";

// In rem.
const CARD = { width: 10.6, height: 3.5 };
const PITCH = { across: 13.2, down: 4.15 };
const HEADING = 2.4;
const ROWS = 7;

export function ResearchDialog({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat } = table;
  const { goal, choices, research } = snapshot.realm;
  const answer = useAnswer(askEmpire, { type: "tech_query" } as const, snapshot)?.answer;
  const layout = useMemo(() => layOut(rules.techs, rules.ages.length, ROWS), [rules]);
  const scroller = useRef<HTMLDivElement>(null);
  const close = (): void => seat.show(undefined);

  function scrollTo(column: number): void {
    const element = scroller.current;
    element?.scrollTo({ left: (element.scrollWidth * column) / layout.columns });
  }

  // Opens on what is being studied, or else the first thing that can be, with what led to it in view.
  useLayoutEffect(() => {
    const open = (research ? [research] : choices).map(
      ({ tech }) => layout.slots[tech]?.column ?? 0,
    );
    scrollTo(Math.min(layout.columns, ...open) - 1);
  }, []);

  async function choose({ tech, status }: empire.TechNode): Promise<void> {
    if (status === "locked") {
      await orderEmpire({ type: "set_goal", tech });
    } else if ((status === "studying" && goal === null) || (await study(tech))) {
      close();
    }
  }

  return (
    <Dialog title={t("research")} class="research" onClose={close}>
      <div class="row-of">
        <p class="grow">
          {goal === null
            ? t(choices.length > 0 ? "research-intro" : "research-finished")
            : t("research-goal", { tech: techName(rules, goal) })}
        </p>
        {rules.ages.map(({ key }, age) => (
          <Button key={key} kind="quiet" onClick={() => scrollTo(layout.ages[age]?.first ?? 0)}>
            {t(`age-${key}`)}
          </Button>
        ))}
      </div>
      <div ref={scroller} class="tech-scroller" onWheel={rollSideways}>
        <Tree
          table={table}
          layout={layout}
          tree={answer?.type === "tech_tree" ? answer : { techs: [], path: [] }}
          onChoose={choose}
        />
      </div>
    </Dialog>
  );
}

function study(tech: number): Promise<unknown> {
  return orderEmpire({ type: "study", tech });
}

/** Most mice have only the one wheel. */
function rollSideways(event: JSX.TargetedWheelEvent<HTMLDivElement>): void {
  event.currentTarget.scrollLeft += event.deltaX === 0 ? event.deltaY : 0;
}

interface TreeProps extends AtTable {
  readonly layout: Layout;
  readonly tree: Pick<empire.TechTree, "techs" | "path">;
  readonly onChoose: (node: empire.TechNode) => unknown;
}

function Tree({ table, layout, tree, onChoose }: TreeProps): JSX.Element {
  const { rules, snapshot } = table;
  const [pointed, setPointed] = useState<number>();
  const width = layout.columns * PITCH.across;
  const height = HEADING + layout.rows * PITCH.down;
  const corner = (tech: number) => cornerOf(layout.slots[tech]);
  const queued = snapshot.realm.goal === null ? [] : tree.path;

  function linkKind(need: number, tech: number): string {
    if (pointed === need || pointed === tech) {
      return "pointed";
    }
    // An age needs all but the optional part of the last, so those links would only be clutter.
    if (rules.techs[need]?.required && rules.techs[need].age !== rules.techs[tech]?.age) {
      return "implied";
    }
    if (queued.includes(tech)) {
      return "queued";
    }
    return tree.techs[need]?.status === "known" ? "met" : "";
  }

  return (
    <div class="tech-tree" style={inRem({ width, height })}>
      {layout.ages.map(({ first, count }, age) => (
        <div
          key={first}
          class="tech-age"
          style={inRem({ left: first * PITCH.across, width: count * PITCH.across })}
        >
          <h2>{t(`age-${rules.ages[age]?.key}`)}</h2>
        </div>
      ))}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {rules.techs.flatMap(({ needs }, tech) =>
          needs.map((need) => (
            <path
              key={`${need} ${tech}`}
              class={linkKind(need, tech)}
              d={link(corner(need), corner(tech))}
            />
          )),
        )}
      </svg>
      {tree.techs.map((node) => (
        <div
          key={node.tech}
          class="tech-slot"
          style={inRem({ ...corner(node.tech), ...CARD })}
          onPointerEnter={() => setPointed(node.tech)}
          onPointerLeave={() => setPointed(undefined)}
        >
          <TechCard
            table={table}
            node={node}
            step={queued.includes(node.tech) ? queued.indexOf(node.tech) + 1 : undefined}
            onChoose={() => onChoose(node)}
          />
        </div>
      ))}
    </div>
  );
}

type Corner = Readonly<Record<"left" | "top", number>>;

function cornerOf({ column, row }: Slot = { column: 0, row: 0 }): Corner {
  return {
    left: column * PITCH.across + (PITCH.across - CARD.width) / 2,
    top: HEADING + row * PITCH.down,
  };
}

/** A link that skips columns runs between the rows, so that it seems to feed no card on its way. */
function link(from: Corner, to: Corner): string {
  const gap = PITCH.across - CARD.width;
  const start = { x: from.left + CARD.width, y: from.top + CARD.height / 2 };
  const end = { x: to.left, y: to.top + CARD.height / 2 };
  const bend = (x: number, y: number, toY: number) =>
    `C ${x + gap / 2} ${y} ${x + gap / 2} ${toY} ${x + gap} ${toY}`;
  if (end.x - start.x < PITCH.across) {
    return `M ${start.x} ${start.y} ${bend(start.x, start.y, end.y)}`;
  }
  const lane = end.y + ((start.y > end.y ? 1 : -1) * PITCH.down) / 2;
  const arrival = `H ${end.x - gap} ${bend(end.x - gap, lane, end.y)}`;
  return `M ${start.x} ${start.y} ${bend(start.x, start.y, lane)} ${arrival}`;
}

function inRem(lengths: Readonly<Record<string, number>>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, rem]) => [name, `${rem}rem`]));
}
