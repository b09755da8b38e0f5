#include <map>

#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

constexpr PlayerId horde{2};

/// Two humans, far from `uv(0, 0)`, and barbarians with nothing yet.
Tabletop wilderness() {
  Tabletop game(0, 0);
  const Civilization& tribes = row_with(game.rules.civilizations, &Civilization::barbarian);
  seat_players(game.rules, game.state, {{0}, {1}, game.rules.civilizations.id_of(tribes)}, 2);
  game.add_city(first_player, {2, 2});
  game.add_city(second_player, {2, 36});
  return game;
}

std::vector<Point> camps_in(const Tabletop& game) {
  std::vector<Point> camps = game.state.world.shape.all_tiles();
  std::erase_if(camps, [&](Point at) { return !game.state.world[at].camp; });
  return camps;
}

void pitch_camp(Tabletop& game, Point at) {
  game.state.world[at].camp = true;
  game.add_unit(horde, "warrior", at);
}

int horde_of(const Tabletop& game, std::string_view key) {
  return static_cast<int>(std::ranges::count_if(game.state.units, [&](const Unit& unit) {
    return unit.owner == horde && game.rules.units[unit.type].key == key;
  }));
}

// E-BARB-1
TEST(Barbarians, CampFromTurnTenOutOfSightAndTwoForEachCivilization) {
  Tabletop game = wilderness();
  EXPECT_EQ(game.rules.barbarians.camp_percent, 25);
  game.rules.barbarians.camp_percent = 100;
  game.rules.barbarians.spawn_percent = 0;
  game.pass_rounds(10);
  EXPECT_TRUE(camps_in(game).empty());
  game.pass_rounds();
  EXPECT_EQ(camps_in(game).size(), 1U);
  game.pass_rounds(8);
  EXPECT_EQ(camps_in(game).size(), 4U);
  for (const Point camp : camps_in(game)) {
    EXPECT_FALSE(game.view(first_player).sees(camp) || game.view(second_player).sees(camp));
    EXPECT_EQ(game.state.occupier_of(camp), horde);
  }
  EXPECT_EQ(horde_of(game, "warrior"), 4);
}

// E-BARB-1
TEST(Barbarians, ACampRaisesConscriptsUntilItHasThree) {
  Tabletop game = wilderness();
  EXPECT_EQ(game.rules.barbarians.spawn_percent, 10);
  game.rules.barbarians.camp_percent = 0;
  game.rules.barbarians.spawn_percent = 100;
  game.state.turn = 10;
  for (const Point shore : game.state.world.shape.neighbours(uv(0, 0))) {
    game.set_terrain(shore, "coast");
  }
  pitch_camp(game, uv(0, 0));
  game.pass_rounds(5);
  EXPECT_EQ(horde_of(game, "warrior"), 3);
  EXPECT_EQ(game.unit(game.view(horde).my_units().back()).hit_points, 2);
}

// E-BARB-1
TEST(Barbarians, RiseOnceWhenASecondCivilizationEntersAnAge) {
  Tabletop game = wilderness();
  game.rules.barbarians.camp_percent = game.rules.barbarians.spawn_percent = 0;
  game.state.turn = 10;
  pitch_camp(game, uv(0, 0));
  const auto enter_second_age = [&](PlayerId player) {
    for (const Tech& tech : game.rules.techs) {
      if (tech.age == AgeId{0}) game.teach(player, tech.key);
    }
    game.pass_rounds(2);
  };
  enter_second_age(first_player);
  EXPECT_EQ(horde_of(game, "horseman"), 0);
  enter_second_age(second_player);
  EXPECT_EQ(horde_of(game, "horseman"), 8);
}

// E-BARB-2, E-DIFF-1
TEST(Barbarians, AreFoughtAtTripleStrengthAndTheirCampPays) {
  Tabletop game = wilderness();
  pitch_camp(game, uv(0, 0));
  const UnitId knight = game.add_unit(first_player, "knight", uv(1, 0));
  EXPECT_EQ(game.ask<Plan>(PlanQuery{{knight}, uv(0, 0)}).odds.value().attack, 1200);
  game.play(Attack{{knight}, uv(0, 0)});
  EXPECT_EQ(game.player(first_player).gold, 35);
  EXPECT_TRUE(camps_in(game).empty());
}

// E-BARB-2, E-TURN-1
TEST(Barbarians, ARaiderVanishesWithAQuarterOfTheTreasuryButNotOnTurnZero) {
  Tabletop game = wilderness();
  const CityId town = game.add_city(first_player, uv(0, 0));
  game.player(first_player).gold = 100;
  game.player(first_player).rates = {.science = 100};
  game.add_unit(horde, "warrior", uv(1, 0));
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).gold, 100);
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).gold, 75);
  EXPECT_EQ(game.city(town).owner, first_player);
  EXPECT_EQ(count_units(game, horde), 0);
}

// E-WIN-1, E-WIN-2
TEST(Barbarians, AreNoRivalsAndMakeNoDeals) {
  Tabletop game = wilderness();
  pitch_camp(game, uv(0, 0));
  EXPECT_FALSE(allows(game, Propose{{horde, {PeaceTerm{}, GoldTerm{10}}, {}}}));
  game.start_war(first_player, second_player);
  game.play(Attack{{game.add_unit(first_player, "warrior", {3, 35})}, {2, 36}});
  game.pass_rounds();
  EXPECT_EQ(game.state.winner.value().victory, Victory::conquest);
}

std::string find_between(const Tabletop& before, const Tabletop& after) {
  const Player& was = before.state.players[first_player];
  const Player& is = after.state.players[first_player];
  if (count_units(after, horde) > 0) return "barbarians";
  if (is.techs.size() > was.techs.size()) return "tech";
  if (is.gold == was.gold + 25) return "gold";
  if (is.cities.size() > was.cities.size()) return "town";
  if (count_units(after, first_player) > count_units(before, first_player)) {
    return after.rules.units[after.state.units[after.view().my_units().back()].type].key;
  }
  return after.view().explored(uv(-3, 0)) ? "map" : "nothing";
}

/// What a unit finds in a thousand huts.
std::map<std::string, int> finds_of(Tabletop game, std::string_view finder_key) {
  game.state.world[uv(0, 0)].hut = true;
  const UnitId finder = game.add_unit(first_player, finder_key, uv(1, 0));
  std::map<std::string, int> finds;
  Tabletop after = game;
  for (Seed seed = 0; seed < 1000; ++seed) {
    after.state = game.state;
    after.state.random = Random(seed);
    apply(after.rules, after.state, first_player, Move{{finder}, uv(0, 0)});
    EXPECT_FALSE(after.state.world[uv(0, 0)].hut);
    ++finds[find_between(game, after)];
  }
  return finds;
}

// E-BARB-3
TEST(Huts, GiveEachFindItsShare) {
  std::map<std::string, int> finds = finds_of(wilderness(), "warrior");
  const std::map<std::string, int> shares{{"barbarians", 350}, {"tech", 200},    {"gold", 100},
                                          {"warrior", 100},    {"settler", 100}, {"map", 100},
                                          {"town", 50}};
  for (const auto& [find, share] : shares) {
    const int leeway = 15 + share / 8;
    EXPECT_NEAR(finds[find], share, leeway) << find;
  }
  EXPECT_EQ(finds["nothing"], 0);
}

// E-BARB-3, E-DIFF-1
TEST(Huts, HoldMoreBarbariansAtHigherLevelsAndNothingIneligible) {
  Tabletop hard = wilderness();
  hard.state.difficulty = {7};
  EXPECT_NEAR(finds_of(hard, "warrior")["barbarians"], 900, 30);

  std::map<std::string, int> finds = finds_of(wilderness(), "settler");
  EXPECT_EQ(finds["barbarians"] + finds["settler"], 0);

  Tabletop beside_a_town = wilderness();
  beside_a_town.add_city(first_player, uv(1, 0));
  finds = finds_of(beside_a_town, "warrior");
  EXPECT_EQ(finds["barbarians"] + finds["settler"] + finds["town"], 0);
}

}  // namespace
}  // namespace limes::empire::testing
