import doneIcon from "icon:check-mark";
import hintIcon from "icon:open-book";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { hasText, t } from "../../text";
import { lessonText, lessonTitle } from "../../title/missions";
import { Button, Icon, Panel, SIGNS } from "../../widgets";
import { mayBuild } from "../build/tools";
import type { AtDesk } from "../desk";
import { buildingName } from "../names";
import { Picture } from "../Pictures";

interface HintProps extends AtDesk {
  onHide(): void;
}

/** What to do next: the mission's lessons, then a young town's steps, then what holds it back. */
export function Hint(props: AtDesk): JSX.Element | null {
  const [hidden, setHidden] = useState(false);
  const { next_step: step, hindrance } = props.snapshot;
  const lessons = props.screen.mission?.lessons ?? [];
  const teaching = lessons.some(({ done }) => !done);
  const governed = props.snapshot.governor.focus !== null;
  if (governed || (!teaching && step === null && !hindrance)) {
    return null;
  }
  if (hidden) {
    return (
      <Button icon={hintIcon} onClick={() => setHidden(false)}>
        {t("streets-advice")}
      </Button>
    );
  }
  const hint = { ...props, onHide: () => setHidden(true) };
  if (teaching) {
    return <Lessons {...hint} lessons={lessons} />;
  }
  return step === null ? <Hindrance {...hint} /> : <NextStep {...hint} step={step} />;
}

function Lessons(props: HintProps & { readonly lessons: readonly city.LessonView[] }): JSX.Element {
  const { lessons } = props;
  const due = lessons.findIndex(({ done }) => !done);
  const [page, setPage] = useState(due);
  useEffect(() => setPage(due), [due]);
  const lesson = lessons[page];
  return (
    <Card {...props} title={lesson && lessonTitle(lesson)} type={lesson?.build ?? null}>
      <p>{lesson && lessonText(lesson)}</p>
      <div class="row-of">
        <BuildButton {...props} type={lesson?.build ?? null} />
        <span class="grow" />
        {lesson?.done && <Icon shape={doneIcon} class="good" label={t("streets-lesson-done")} />}
        <Button
          kind="quiet"
          class="streets-page-back"
          icon={SIGNS.up}
          label={t("streets-lesson-back")}
          disabled={page === 0}
          onClick={() => setPage(page - 1)}
        />
        <small class="faint">{`${page + 1}/${lessons.length}`}</small>
        <Button
          kind="quiet"
          class="streets-page-on"
          icon={SIGNS.up}
          label={t("streets-lesson-on")}
          disabled={page === lessons.length - 1}
          onClick={() => setPage(page + 1)}
        />
      </div>
    </Card>
  );
}

function NextStep(props: HintProps & { readonly step: number }): JSX.Element {
  const { rules, step } = props;
  const type = rules.buildings[step];
  const id = `streets-step-${type?.worshippers ? "temple" : type?.key}`;
  return (
    <Card {...props} type={step}>
      {hasText(id) && <p>{t(id)}</p>}
      <div class="row-of">
        <BuildButton {...props} type={step} />
      </div>
    </Card>
  );
}

function Hindrance(props: HintProps): JSX.Element | null {
  const { hindrance } = props.snapshot;
  return (
    hindrance && (
      <Card {...props} type={null}>
        <p>
          {t("streets-hindrance", { houses: hindrance.houses })}{" "}
          {t(`streets-need-${hindrance.need}`)}
        </p>
        <div class="row-of">
          <Button onClick={() => props.desk.visit(hindrance.at)}>{t("streets-advice-show")}</Button>
        </div>
      </Card>
    )
  );
}

interface CardProps extends HintProps {
  readonly title?: string;
  readonly type: number | null;
  readonly children: ComponentChildren;
}

function Card({ rules, title, type, onHide, children }: CardProps): JSX.Element {
  return (
    <Panel label={t("streets-advice")} surface="parchment" class="streets-advice">
      <div class="row-of streets-card-head">
        {type !== null && <Picture rules={rules} type={type} size={34} />}
        <h3 class="grow">{title || t("streets-advice")}</h3>
        <Button kind="quiet" icon={SIGNS.cross} label={t("streets-advice-hide")} onClick={onHide} />
      </div>
      {children}
    </Panel>
  );
}

function BuildButton(props: AtDesk & { readonly type: number | null }): JSX.Element | null {
  const { rules, desk, type } = props;
  return mayBuild(props, type) ? (
    <Button onClick={() => desk.take(type)}>
      {t("streets-advice-build", { building: buildingName(rules, type) })}
    </Button>
  ) : null;
}
