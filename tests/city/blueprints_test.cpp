#include "town.hpp"

namespace limes::city {
namespace {

constexpr std::string_view corner_shop =
    "h = house_plot, M = market\n"
    ": = road plaza, + = road\n"
    "\n"
    "hhMM\n"
    "..MM\n"
    "::++\n";

Stamp shop_at(Point at, int turns = 0) {
  return {std::string(corner_shop), at, turns};
}

// G-GOV-2
TEST(Blueprints, AStampBuildsWhatItsPreviewShowsAtThePlayersPrices) {
  Town town(quiet_rules());
  town.state.land.tiles[{4, 20}].terrain = Terrain::trees;
  const std::string untouched = town.hash();
  const StampPreview preview = must(preview_stamp(town.rules, town.state, shop_at({4, 20})));
  EXPECT_EQ(town.hash(), untouched);
  EXPECT_EQ(preview.cost, 2 * 10 + 40 + 4 * 4 + 2 * 15 + 2);
  EXPECT_TRUE(preview.blocked.empty());

  Town by_hand = town;
  by_hand.drag("road", {4, 22}, {7, 22});
  by_hand.drag("house_plot", {4, 20}, {5, 20});
  by_hand.build("market", {6, 20});
  by_hand.drag("plaza", {4, 22}, {5, 22});
  town.order(shop_at({4, 20}));
  EXPECT_EQ(town.hash(), by_hand.hash());
  EXPECT_EQ(town.state.finance.this_year.building, preview.cost);
}

TEST(Blueprints, ATextCanBePicturedAndPricedBeforeItHasAPlace) {
  const Town town(quiet_rules());
  const auto ask = [&](std::string_view text) {
    return answer(town.rules, town.state, BlueprintQuery{std::string(text)});
  };
  const BlueprintView shop = std::get<BlueprintView>(must(ask(corner_shop)));
  EXPECT_EQ(shop.pieces, must(read_blueprint(town.rules, corner_shop)).pieces);
  EXPECT_EQ(shop.cost, must(check(town.rules, town.state, shop_at({4, 20}))));
  EXPECT_EQ(refusal_of(ask("h = hovel\nh")), "city-blueprint-unknown");
}

TEST(Blueprints, ATurnIsClockwiseAndFourMakeNone) {
  Town town(quiet_rules());
  town.order(shop_at({4, 20}, 1));
  EXPECT_EQ(town.at({5, 22}).footprint, (Rect{5, 22, 2, 2}));
  EXPECT_TRUE(town.at({6, 20}).house);
  EXPECT_EQ((town.state.lots[{4, 20}].way), Way::plaza);

  const Blueprint shop = must(read_blueprint(town.rules, corner_shop));
  EXPECT_EQ(turned(shop, 4), shop);
  EXPECT_EQ(turned(shop, -1), turned(shop, 3));
}

TEST(Blueprints, AStampPassesOverWhatItCannotBuildAndAnotherFillsTheGaps) {
  Town town(quiet_rules());
  town.build("well", {7, 21});
  town.state.charter.withheld.add(town.type("plaza"));
  Stamp stamp = shop_at({4, 20});
  stamp.without.add(town.type("house_plot"));
  const StampPreview preview = must(preview_stamp(town.rules, town.state, stamp));
  EXPECT_EQ(preview.built.size(), 4U) << "only the roads";
  ASSERT_EQ(preview.blocked.size(), 1U);
  EXPECT_EQ(preview.blocked[0].piece.type, town.type("market"));
  town.order(stamp);
  EXPECT_EQ(town.refusal(stamp), "city-in-the-way");

  town.clear({7, 21});
  town.state.charter.withheld.clear();
  EXPECT_EQ(must(check(town.rules, town.state, shop_at({4, 20}))), 2 * 10 + 40 + 2 * 15);
  town.order(shop_at({4, 20}));
  EXPECT_EQ(town.refusal(shop_at({4, 20})), "city-blueprint-nothing-to-build");
  EXPECT_EQ(town.refusal(shop_at({2'000'000'000, 0})), "city-off-map");
  EXPECT_EQ(town.refusal(shop_at({-30, 0})), "city-off-map");
}

TEST(Blueprints, TextAsPeopleSaveAndPasteItReadsTheSame) {
  const Rules rules = rules_with();
  const std::string pasted =
      "\xEF\xBB\xBF\r\n  h = house_plot,M = market,\r\n\t: = road  plaza, + = road \r\n"
      "  hhMM\r\n  ..MM  \r\n  ::++\r\n\r\n\r\n";
  EXPECT_EQ(must(read_blueprint(rules, pasted)), must(read_blueprint(rules, corner_shop)));
}

TEST(Blueprints, BadTextIsRefusedWithItsCause) {
  const Rules rules = rules_with();
  const auto refusal = [&](const std::string& text) {
    return refusal_of(read_blueprint(rules, text));
  };
  EXPECT_EQ(refusal(""), "city-blueprint-empty");
  EXPECT_EQ(refusal("h is house_plot\nh"), "city-blueprint-bad-legend");
  EXPECT_EQ(refusal("h = well, h = road\nh"), "city-blueprint-letter-taken");
  EXPECT_EQ(refusal("h = hovel\nh"), "city-blueprint-unknown");
  EXPECT_EQ(refusal("M = market\nMM\nM"), "city-blueprint-misshapen");
  EXPECT_EQ(refusal("w = well\n" + std::string(65, 'w')), "city-blueprint-too-large");

  const Message stray = read_blueprint(rules, "w = well\n\nww\nw?").error();
  EXPECT_EQ(stray.id, "city-blueprint-stray");
  EXPECT_EQ(stray.arguments[0].number, 4);
  EXPECT_EQ(stray.arguments[1].number, 2);
}

// G-GOV-2
TEST(Blueprints, EachInTheRulesStampsWholeEveryWayRoundAndItsCopyBuildsTheSame) {
  const Rules rules = quiet_rules();
  ASSERT_FALSE(rules.blueprints.empty());
  for (const StockBlueprint& stock : rules.blueprints) {
    for (int turns = 0; turns < 4; ++turns) {
      SCOPED_TRACE(stock.key + " turned " + std::to_string(turns));
      Town town(rules);
      Town twin = town;
      const Stamp stamp{stock.text, {2, 12}, turns};
      const StampPreview preview = must(preview_stamp(rules, town.state, stamp));
      EXPECT_TRUE(preview.blocked.empty());
      town.order(stamp);

      const Point far{preview.area.right() - 1, preview.area.bottom() - 1};
      const std::string copy = must(copy_blueprint(rules, town.state, stamp.at, far));
      twin.order(Stamp{copy, stamp.at});
      EXPECT_EQ(twin.state.finance.this_year.building, preview.cost);
      EXPECT_EQ(twin.refusal(stamp), "city-blueprint-nothing-to-build");
    }
  }
}

TEST(Blueprints, ACopyLeavesOutABuildingThatItsEdgeCuts) {
  Town town(quiet_rules());
  town.order(shop_at({4, 20}));
  EXPECT_EQ(must(copy_blueprint(town.rules, town.state, {6, 22}, {4, 20})),
            "h = house_plot\np = road plaza\nr = road\n\nhh.\n...\nppr\n");
  EXPECT_EQ(refusal_of(copy_blueprint(town.rules, town.state, {20, 20}, {25, 25})),
            "city-blueprint-empty");
}

}  // namespace
}  // namespace limes::city
