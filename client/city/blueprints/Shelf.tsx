import textIcon from "icon:quill-ink";
import copyIcon from "icon:select";
import removeIcon from "icon:trash-can";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { city, server } from "../../generated/protocol";
import { listText, say, t } from "../../text";
import { Button, Confirm, Dialog } from "../../widgets";
import type { AtDesk } from "../desk";
import { buildingName, moneyText } from "../names";
import { BlueprintPicture } from "./BlueprintPicture";
import { listBlueprints, removeBlueprint, saved, useBlueprint, withheldIn } from "./store";

/** The player's own blueprints, and those that come with the rules (G-GOV-2). */
export function Shelf(props: AtDesk): JSX.Element {
  const { rules, desk } = props;
  useEffect(() => {
    listBlueprints();
  }, []);
  const uses = [...new Set(rules.blueprints.map(({ use }) => use))];
  const actions = (
    <>
      <Button icon={textIcon} onClick={() => desk.draft({ name: "", text: "" })}>
        {t("shelf-paste")}
      </Button>
      <Button kind="primary" icon={copyIcon} onClick={() => desk.take("copy")}>
        {t("shelf-copy")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("shelf")} class="shelf" onClose={desk.closeDialog} actions={actions}>
      <h3>{t("shelf-own")}</h3>
      {saved.value.length === 0 && <p class="faint">{t("shelf-none")}</p>}
      <ul class="shelf-row" aria-label={t("shelf-own")}>
        {saved.value.map((blueprint) => (
          <Card key={blueprint.name} {...props} blueprint={blueprint} own />
        ))}
      </ul>
      {uses.map((use) => (
        <Stock key={use} {...props} use={use} />
      ))}
    </Dialog>
  );
}

function Stock(props: AtDesk & { readonly use: city.BlueprintUse }): JSX.Element {
  const heading = t(`shelf-use-${props.use}`);
  const stock = props.rules.blueprints.filter(({ use }) => use === props.use);
  return (
    <>
      <h3>{heading}</h3>
      <ul class="shelf-row" aria-label={heading}>
        {stock.map(({ key, text }) => (
          <Card key={key} {...props} blueprint={{ name: t(`blueprint-${key}`), text }} />
        ))}
      </ul>
    </>
  );
}

interface CardProps extends AtDesk {
  readonly blueprint: server.SavedBlueprint;
  readonly own?: boolean;
}

function Card(props: CardProps): JSX.Element {
  const { rules, desk, blueprint, own } = props;
  const { name, text } = blueprint;
  const { view, refusal } = useBlueprint(text);
  return (
    <li class="shelf-card">
      <Button
        kind="tile"
        label={name}
        tip={view && <Contents {...props} view={view} />}
        disabled={refusal ? say(refusal) : !view}
        onClick={() => view && desk.take({ ...blueprint, view })}
      >
        <BlueprintPicture rules={rules} view={view} />
        <b>{name}</b>
        <small class="faint">{view ? termsText(view) : "…"}</small>
      </Button>
      <span class="shelf-card-tools">
        <Button
          kind="quiet"
          icon={textIcon}
          label={t("shelf-share", { name })}
          onClick={() => desk.draft(blueprint)}
        />
        {own && <Remove name={name} />}
      </span>
    </li>
  );
}

export function termsText({ width, height, cost }: city.BlueprintView): string {
  return `${t("streets-tiles", { width, height })} · ${moneyText(cost)}`;
}

function Contents(props: AtDesk & { readonly view: city.BlueprintView }): JSX.Element {
  const { rules, snapshot, view } = props;
  const barred = withheldIn(view, snapshot).map((type) => buildingName(rules, type));
  const counts = new Map<number, number>();
  for (const { type } of view.pieces) {
    counts.set(type, (counts.get(type) ?? 0) + 1);
  }
  const parts = [...counts].map(([type, count]) =>
    count === 1 ? buildingName(rules, type) : `${buildingName(rules, type)} ×${count}`,
  );
  return (
    <>
      <p>{listText(parts)}</p>
      {barred.length > 0 && (
        <p class="tip-note">{t("shelf-withheld", { buildings: listText(barred) })}</p>
      )}
    </>
  );
}

function Remove({ name }: { readonly name: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const label = t("shelf-remove", { name });
  return (
    <>
      <Button kind="quiet" icon={removeIcon} label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t("shelf")}
          verb={t("shelf-remove-confirm")}
          onConfirm={() => removeBlueprint(name)}
          onClose={() => setAsking(false)}
        >
          <p>{t("shelf-remove-warning", { name })}</p>
        </Confirm>
      )}
    </>
  );
}
