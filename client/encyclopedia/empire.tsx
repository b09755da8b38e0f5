import governmentIcon from "icon:capitol";
import unitIcon from "icon:centurion-helmet";
import wonderIcon from "icon:egyptian-pyramids";
import buildingIcon from "icon:ionic-column";
import terrainIcon from "icon:peaks";
import techIcon from "icon:scroll-unfurled";
import peopleIcon from "icon:vertical-banner";
import resourceIcon from "icon:wheat";
import { effectsOf, shapeOf } from "../empire/cities/items";
import { YIELDS } from "../empire/measures";
import { keyOf } from "../empire/names";
import { GovernmentTerms } from "../empire/realm/GovernmentDialog";
import type { empire, game } from "../generated/protocol";
import { SOUTH_WEST, SpriteIcon } from "../map";
import { listText, signedText, t } from "../text";
import { giftsOf } from "../title/WorldOptions";
import { Icon } from "../widgets";
import type { Article, Shelf } from "./article";
import type { Families } from "./families";

type Writer = (rules: game.Rules, all: Families) => Article[];

export function empireShelves(rules: game.Rules, all: Families): Shelf[] {
  const buildings = improvements(rules, all);
  const isWonder = (_: Article, place: number) => rules.empire.improvements[place]?.wonder;
  const shelves = [
    ["encyclopedia-units", unitIcon, units(rules, all)],
    ["encyclopedia-buildings", buildingIcon, buildings.filter((each, at) => !isWonder(each, at))],
    ["encyclopedia-wonders", wonderIcon, [...buildings.filter(isWonder), ...parts(rules, all)]],
    ["encyclopedia-techs", techIcon, techs(rules, all)],
    ["encyclopedia-terrains", terrainIcon, terrains(rules, all)],
    ["encyclopedia-resources", resourceIcon, resources(rules, all)],
    ["encyclopedia-governments", governmentIcon, governments(rules, all)],
    ["encyclopedia-civilizations", peopleIcon, civilizations(rules, all)],
  ] as const;
  return shelves.map(([id, icon, articles]) => ({ title: t(id), scale: "empire", icon, articles }));
}

const units: Writer = ({ empire: rules }, all) =>
  all.units.write((unit, place) => ({
    picture: (size) => <SpriteIcon name={`unit/${unit.key}`} facing={SOUTH_WEST} size={size} />,
    text: [
      ...effectsOf(rules, { type: "unit_item", unit: place }),
      unit.built_by?.length === 0 && t("article-never-built"),
    ],
    facts: [[t("article-shields"), unit.cost]],
    links: [
      [t("article-needs"), [...all.techs.at(unit.tech), ...all.resources.at(...unit.resources)]],
      [t("article-built-by"), all.civilizations.at(...(unit.built_by ?? []))],
      [t("article-replaces"), all.units.where(({ replaced_by }) => replaced_by === place)],
      [t("article-replaced-by"), all.units.at(unit.replaced_by)],
      [t("article-in-a-siege"), all.troops.where(({ key }) => key === unit.troop)],
    ],
  }));

const improvements: Writer = ({ empire: rules, campaign: { charter } }, all) =>
  all.improvements.write((row, place) => {
    const item = { type: "improvement_item", improvement: place } as const;
    const needs = [
      ...all.techs.at(row.tech),
      ...all.improvements.at(row.needs),
      ...all.resources.at(...row.resources),
      ...all.governments.at(row.government),
    ];
    const inStreets = (_: unknown, type: number) =>
      charter.opened_by[type] === place || charter.appears_as[place] === type;
    return {
      picture: () => <Icon shape={shapeOf(rules, item)} />,
      text: [...effectsOf(rules, item), row.coastal && t("empire-needs-coast")],
      facts: [[t("article-shields"), row.cost]],
      links: [
        [t("article-needs"), needs],
        [t("article-allows"), all.improvements.where((other) => other.needs === place)],
        [t("article-in-the-streets"), all.buildings.where(inStreets)],
      ],
    };
  });

const parts: Writer = ({ empire: rules }, all) =>
  all.parts.write((part, place) => ({
    text: effectsOf(rules, { type: "part_item", part: place }),
    facts: [[t("article-shields"), part.cost]],
    links: [
      [t("article-needs"), [...all.techs.at(part.tech), ...all.resources.at(...part.resources)]],
    ],
  }));

const techs: Writer = ({ empire: rules, campaign: { charter } }, all) =>
  all.techs.write((tech, place) => {
    const needsIt = (row: { tech: number | null }) => row.tech === place;
    const allowed = [all.units, all.improvements, all.parts, all.governments];
    const unlocked = (_: unknown, type: number) => charter.unlocked_by[type] === place;
    return {
      text: [
        tech.bridges && t("empire-gift-bridges"),
        tech.fortresses && t("empire-gift-fortresses"),
        tech.forestry && t("empire-gift-forestry"),
        tech.dry_irrigation && t("empire-gift-dry-irrigation"),
        tech.safe_water === "sea" && t("empire-gift-safe-sea"),
        tech.safe_water === "ocean" && t("empire-gift-safe-ocean"),
        !tech.required && t("research-optional"),
        !tech.studied && t("article-never-studied"),
      ],
      facts: [
        [t("article-age"), t(`age-${keyOf(rules.ages, tech.age)}`)],
        [t("article-base-cost"), tech.cost],
      ],
      links: [
        [t("article-needs"), all.techs.at(...tech.needs)],
        [t("article-allows"), allowed.flatMap((family) => family.where(needsIt))],
        [t("article-reveals"), all.resources.where(({ revealed_by }) => revealed_by === place)],
        [t("article-in-the-streets"), all.buildings.where(unlocked)],
        [t("article-leads-to"), all.techs.where(({ needs }) => needs.includes(place))],
      ],
    };
  });

function yieldsOf(amounts: empire.Yield, word: (amount: number) => string | number) {
  return YIELDS.map((measure) => [t(`measure-${measure}`), word(amounts[measure])] as const);
}

const terrains: Writer = (_, all) =>
  all.terrains.write((terrain) => ({
    text: [terrain.depth === "land" && !terrain.allows_cities && t("article-no-cities")],
    facts: [
      ...yieldsOf(terrain.yield, Number),
      [t("article-move"), terrain.move],
      [t("squad-defence"), t("article-bonus", { percent: terrain.defence })],
      terrain.irrigation !== null && [t("article-irrigation"), signedText(terrain.irrigation)],
      terrain.mine !== null && [t("article-mine"), signedText(terrain.mine)],
    ],
    links: [
      [t("encyclopedia-resources"), all.resources.at(...terrain.resources)],
      [t("article-cleared-to"), all.terrains.at(terrain.cleared_to)],
    ],
  }));

const resources: Writer = ({ campaign: { charter } }, all) =>
  all.resources.write((resource, place) => {
    const namesIt = (row: { resources: readonly number[] }) => row.resources.includes(place);
    const users = [all.units, all.improvements, all.parts];
    const worked = (_: unknown, type: number) => charter.worked_with[type] === place;
    return {
      picture: (size) => <SpriteIcon name={`resource/${resource.key}`} size={size} />,
      text: [t(`article-resource-${resource.kind}`)],
      facts: yieldsOf(resource.yield, signedText),
      links: [
        [t("article-found-on"), all.terrains.where(namesIt)],
        [t("article-revealed-by"), all.techs.at(resource.revealed_by)],
        [t("article-allows"), users.flatMap((family) => family.where(namesIt))],
        [t("article-in-the-streets"), all.buildings.where(worked)],
      ],
    };
  });

const governments: Writer = (_, all) =>
  all.governments.write((row) => ({
    terms: <GovernmentTerms row={row} />,
    links: [[t("article-needs"), all.techs.at(row.tech)]],
  }));

const civilizations: Writer = ({ empire: rules }, all) =>
  all.civilizations.write((people, place) => ({
    picture: () => (
      <span style={{ color: people.colour }}>
        <Icon shape={peopleIcon} />
      </span>
    ),
    text: [
      people.barbarian && t("article-barbarians"),
      ...people.traits
        .flatMap((id) => rules.traits[id] ?? [])
        .map((trait) => `${t(`trait-${trait.key}`)}. ${giftsOf(rules, trait)}`),
      people.cities.length > 0 && t("article-cities", { cities: listText(people.cities) }),
    ],
    facts: [people.leader !== "" && [t("article-leader"), people.leader]],
    links: [
      [t("article-knows"), all.techs.at(...people.techs)],
      [
        t("article-own-units"),
        all.units.where(({ built_by }) => built_by?.length === 1 && built_by[0] === place),
      ],
    ],
  }));
