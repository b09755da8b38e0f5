import goodIcon from "icon:amphora";
import godIcon from "icon:greek-temple";
import houseIcon from "icon:house";
import buildingIcon from "icon:ionic-column";
import walkerIcon from "icon:walk";
import { BuildingTerms } from "../city/build/BuildingTerms";
import { moneyText, purposeOf } from "../city/names";
import { Picture } from "../city/Pictures";
import { houseLook, walkerSprite } from "../city/scene/looks";
import type { city, game } from "../generated/protocol";
import { SOUTH_WEST, SpriteIcon } from "../map";
import { hasText, t } from "../text";
import type { Article, Shelf } from "./article";
import type { Families } from "./families";

type Writer = (rules: game.Rules, all: Families) => Article[];

export function cityShelves(rules: game.Rules, all: Families): Shelf[] {
  const shelves = [
    ["encyclopedia-buildings", buildingIcon, buildings],
    ["streets-houses", houseIcon, houses],
    ["streets-trade-goods", goodIcon, goods],
    ["encyclopedia-walkers", walkerIcon, walkers],
    ["encyclopedia-gods", godIcon, gods],
  ] as const;
  return shelves.map(([id, icon, write]) => ({
    title: t(id),
    scale: "city",
    icon,
    articles: write(rules, all),
  }));
}

const buildings: Writer = ({ city: rules, campaign: { charter } }, all) =>
  all.buildings.write((type, place) => {
    const chartered = [
      ...all.techs.at(charter.unlocked_by[place]),
      ...all.improvements.at(charter.opened_by[place]),
      ...all.resources.at(charter.worked_with[place]),
    ];
    return {
      picture: (size) => <Picture rules={rules} type={place} size={size} />,
      text: [purposeOf(rules, type)],
      terms: <BuildingTerms type={type} priced />,
      links: [
        [t("article-uses"), all.goods.at(rules.goods[type.produces ?? -1]?.input)],
        [t("article-makes"), all.goods.at(type.produces)],
        [t("article-sends"), all.walkers.at(type.patrol?.walker, performerOf(rules, type))],
        [t("article-campaign-needs"), chartered],
        [t("article-in-a-siege"), all.works.where(({ key }) => key === type.key)],
      ],
    };
  });

function performerOf({ shows }: city.Rules, { trains }: city.BuildingType): number | undefined {
  return shows[trains ?? -1]?.performer;
}

/** In the words that a house itself uses for what it lacks. */
function needsOf({ needs }: city.HouseLevel): (string | false)[] {
  const { water, food_kinds: foods, gods, entertainment, education, medicine } = needs;
  return [
    water > 0 && t("city-lacks-water", { needs: water }),
    foods > 0 && t("article-needs-food", { kinds: foods }),
    gods > 0 && t("article-needs-gods", { gods }),
    entertainment > 0 && t("article-needs-entertainment", { entertainment }),
    education > 0 && t("city-lacks-education", { needs: education }),
    medicine > 0 && t("city-lacks-medicine", { needs: medicine }),
    needs.baths > 0 && t("city-lacks-baths"),
    needs.barber > 0 && t("city-lacks-barber"),
    needs.wine_sources > 1 && t("article-needs-wine", { sources: needs.wine_sources }),
  ];
}

const houses: Writer = ({ city: rules }, all) =>
  all.houses.write((level, place) => {
    const { side, capacity } = level;
    const below = rules.houses[place - 1];
    const needs = needsOf(level).filter(Boolean);
    return {
      picture: (size) => <SpriteIcon {...houseLook(rules, place, side)} size={size} />,
      text: [
        level.patrician && t("article-patricians"),
        needs.length > 0 && t("article-house-needs"),
        ...needs,
      ],
      facts: [
        [t("streets-size"), t("streets-tiles", { width: side, height: side })],
        [t("streets-residents"), capacity],
        below && [t("article-desirability"), below.grow_at],
        [t("streets-rating-prosperity"), level.prosperity],
        [t("streets-overlay-tax"), `× ${level.tax_multiplier}`],
      ],
      links: [
        [t("article-wares"), all.goods.at(...level.needs.wares)],
        [t("article-grows-from"), all.houses.at(place - 1)],
        [t("article-grows-into"), all.houses.at(place + 1)],
      ],
    };
  });

const goods: Writer = (_, all) =>
  all.goods.write((good, place) => ({
    picture: (size) => <SpriteIcon name={`goods/${good.key}`} frame={0} size={size} />,
    text: [good.food && t("article-food"), good.ware && t("article-ware")],
    facts: [
      [t("article-import"), moneyText(good.import_price)],
      [t("article-export"), moneyText(good.export_price)],
    ],
    links: [
      [t("article-made-by"), all.buildings.where(({ produces }) => produces === place)],
      [t("article-made-from"), all.goods.at(good.input)],
      [t("article-made-into"), all.goods.where(({ input }) => input === place)],
      [t("article-wanted-by"), all.houses.where(({ needs }) => needs.wares.includes(place))],
    ],
  }));

const walkers: Writer = ({ city: rules }, all) =>
  all.walkers.write(({ key }, place) => {
    const sendsHim = (type: city.BuildingType) =>
      type.patrol?.walker === place || performerOf(rules, type) === place;
    const sender = rules.buildings.find(sendsHim);
    const about = `article-walker-${key}`;
    return {
      picture: (size) => (
        <SpriteIcon name={walkerSprite(rules, place)} facing={SOUTH_WEST} size={size} />
      ),
      text: [hasText(about) ? t(about) : sender && purposeOf(rules, sender)],
      links: [[t("article-sent-by"), all.buildings.where(sendsHim)]],
    };
  });

const gods: Writer = ({ city: rules }, all) =>
  all.gods.write(({ service }) => {
    const isTemple = ({ patrol }: city.BuildingType) => patrol?.service === service;
    const temple = rules.buildings.find(isTemple);
    return {
      text: [temple && purposeOf(rules, temple)],
      links: [
        [t("streets-group-temples"), all.buildings.where(isTemple)],
        [t("article-see-also"), ["concept-religion"]],
      ],
    };
  });
