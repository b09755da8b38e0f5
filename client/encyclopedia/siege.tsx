import troopIcon from "icon:crossed-swords";
import workIcon from "icon:stone-tower";
import type { game } from "../generated/protocol";
import { troopName, troopPurpose } from "../siege/names";
import { TroopIcon } from "../siege/TroopIcon";
import { TroopTerms, WorkIcon, WorkTerms } from "../siege/terms";
import { t } from "../text";
import type { Shelf } from "./article";
import type { Families } from "./families";

const MANY = 2;

export function siegeShelves({ siege: rules }: game.Rules, all: Families): Shelf[] {
  const works = all.works.write((work) => ({
    picture: (size) => work.form !== "building" && <WorkIcon work={work} size={size} />,
    text: [
      work.form === "building" ? t("article-obstacle") : t(`siege-form-${work.form}`),
      work.platform && t("siege-platform", { bonus: work.range_bonus }),
    ],
    terms: <WorkTerms work={work} />,
  }));
  const troops = all.troops.write((troop, kind) => ({
    aliases: [troopName(rules, kind, MANY)],
    picture: (size) => <TroopIcon rules={rules} kind={kind} size={size} />,
    text: [troopPurpose(troop)],
    terms: <TroopTerms troop={troop} priced />,
    links: [[t("article-in-the-world"), all.units.where((unit) => unit.troop === troop.key)]],
  }));
  return [
    { title: t("encyclopedia-works"), scale: "siege", icon: workIcon, articles: works },
    { title: t("encyclopedia-troops"), scale: "siege", icon: troopIcon, articles: troops },
  ];
}
