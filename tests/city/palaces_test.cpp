#include "town.hpp"

namespace limes::city {
namespace {

constexpr int highway = 10;
constexpr int quarter_width = 34;
constexpr int quarters = 4;
constexpr int first_quarter = 60;

/// Meadow along a highway, with a pond, and two partners who between them sell every ware.
Scenario rich_province(const Rules& rules) {
  const int width = first_quarter + quarters * quarter_width;
  Scenario scenario{.land = {Grid<Tile>(width, 24, {.meadow = true}), {0, highway}, {0, highway}},
                    .funds = 100'000};
  scenario.land.tiles[{26, 1}] = {Terrain::water};
  for (const Point at : Rect{0, highway, width, 1}) scenario.roads.push_back(at);
  const auto quota = [&](const char* good) { return Quota{rules.goods.find(good).value(), 15}; };
  scenario.region.partners = {
      {.name = "Capua", .sells = {quota("pottery"), quota("furniture"), quota("wine")}},
      {.name = "Tarentum", .sells = {quota("oil"), quota("wine")}}};
  return scenario;
}

enum class Side : std::uint8_t { north, south };

/// Builds side by side along the highway, eastward.
void line_up(Town& town, Side side, int x, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    const BuildingType& type = town.rules.buildings[town.type(key)];
    town.build(key, {x, side == Side::north ? highway - type.height : highway + 1});
    x += type.width;
  }
}

/// Shacks for 700 people, who feed themselves and have workers to spare.
void build_workers_quarter(Town& town, int x) {
  town.build("roadblock", {x, highway});
  line_up(town, Side::north, x + 1, {"wheat_farm", "prefecture", "temple_of_ceres", "market"});
  line_up(town, Side::south, x + 1, {"wheat_farm", "granary", "temple_of_neptune"});
  line_up(town, Side::north, x + 25,
          {"clinic", "temple_of_mercury", "engineer_post", "wheat_farm", "theatre"});
  line_up(town, Side::south, x + 25, {"temple_of_mars", "temple_of_venus", "forum"});
  town.drag("plaza", {x + 8, highway}, {x + 25, highway});
  for (const int way : {-1, 1}) {
    town.drag("house_plot", {x + 9, highway + way}, {x + 24, highway + 2 * way});
    for (const int offset : {10, 14, 18, 22}) town.build("well", {x + offset, highway + 3 * way});
    town.drag("garden", {x + 8, highway + 3 * way}, {x + 25, highway + 4 * way});
  }
}

/// Two plots, each in a garden among statues, on a street with every service.
void build_palace_quarter(Town& town) {
  town.build("reservoir", {25, 2});
  line_up(town, Side::north, 1,
          {"hippodrome", "colosseum", "fountain", "library", "school", "baths", "market", "barber",
           "clinic", "prefecture", "engineer_post", "academy", "hospital", "theatre",
           "amphitheatre", "actor_school", "gladiator_school", "lion_house", "gladiator_school"});
  line_up(town, Side::south, 1,
          {"prefecture", "engineer_post", "forum", "temple_of_ceres", "temple_of_neptune",
           "temple_of_mercury", "temple_of_mars", "temple_of_venus"});
  line_up(town, Side::south, 32,
          {"granary", "warehouse", "vegetable_farm", "fruit_farm", "wheat_farm", "prefecture",
           "engineer_post", "house_plot", "house_plot", "well"});
  for (const Point at : {Point{18, 11}, Point{25, 11}}) {
    town.build("house_plot", at);
    town.drag("garden", at, at + Point{3, 3});
    town.build("large_statue", at + Point{0, 4});
  }
  for (const int x : {15, 22, 29}) {
    for (const int y : {11, 14}) town.build("large_statue", {x, y});
  }
  for (int x = 15; x < 32; x += 3) town.build("large_statue", {x, 18});
  for (const int partner : {0, 1}) town.order(OpenRoute{partner});
  for (const char* ware : {"pottery", "furniture", "oil", "wine"}) {
    town.order(LimitStore{town.at({35, 11}).id, town.good(ware), 4});
    town.order(SetTrade{town.good(ware), TradeMode::importing});
  }
  for (const char* food : {"wheat", "vegetables", "fruit"}) {
    town.order(LimitStore{town.at({32, 11}).id, town.good(food), 8});
    town.order(OrderStore{town.at({35, 11}).id, town.good(food), StoreOrder::refuse});
  }
}

int luxury_palaces(const Town& town) {
  return inhabited_houses_by_level(town.rules, town.state).at(19);
}

// C-HOUSE-1, C-HOUSE-2, C-HOUSE-6
TEST(WholeGamePalaces, RiseToLevelTwentyByCommandsAndStayForTenYears) {
  const Rules rules = rules_with();
  Town town(rules, rich_province(rules));
  town.order(SetWage{38});
  RankSectors entertainment_last;
  for (const char* key : {"prefectures", "engineering", "water", "food", "industry",
                          "government_religion", "health_education"}) {
    entertainment_last.sectors.push_back(rules.sectors.find(key).value());
  }
  town.order(entertainment_last);
  for (int quarter = 0; quarter < quarters; ++quarter) {
    build_workers_quarter(town, first_quarter + quarter * quarter_width);
    town.pass_months(6);
  }
  build_palace_quarter(town);
  town.pass_years(1);
  town.pass_until([&] { return luxury_palaces(town) == 2; });

  for (int day = 0; day < 10 * 192; ++day) {
    town.pass_days(1);
    ASSERT_EQ(luxury_palaces(town), 2) << day;
  }
  EXPECT_EQ(town.house({18, 11}).residents.size(), 200U);
  EXPECT_EQ(town.faults(), "");
}

}  // namespace
}  // namespace limes::city
