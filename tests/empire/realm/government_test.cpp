#include <set>

#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

// E-GOV-1
TEST(Government, EachHasItsNumbers) {
  const auto numbers_of = [](std::string_view key) {
    const Government& form = base_rules().governments[id_in(base_rules().governments, key)];
    std::vector<int> numbers{form.distance_percent, form.police};
    numbers.insert(numbers.end(), form.free_units.begin(), form.free_units.end());
    numbers.push_back(form.unit_upkeep);
    return std::tuple(numbers, form.hurrying, form.weary);
  };
  EXPECT_EQ(numbers_of("despotism"),
            std::tuple(std::vector{150, 2, 4, 4, 4, 1}, Hurrying::citizens, false));
  EXPECT_EQ(numbers_of("monarchy"),
            std::tuple(std::vector{100, 3, 2, 4, 8, 1}, Hurrying::gold, false));
  EXPECT_EQ(numbers_of("republic"),
            std::tuple(std::vector{100, 0, 1, 3, 4, 2}, Hurrying::gold, true));
  EXPECT_EQ(numbers_of("feudalism"),
            std::tuple(std::vector{100, 3, 5, 2, 1, 3}, Hurrying::citizens, true));
}

// E-GOV-1
TEST(Government, ChangesWhatATileYields) {
  Tabletop game = lone_capital();
  game.set_resource(uv(1, 0), "wheat");
  game.state.world[uv(1, 0)].road = true;
  const auto yield_under = [&](std::string_view key, Point at) {
    govern(game, first_player, key);
    return yield_for(game.rules, game.state, game.city(capital), at);
  };
  EXPECT_EQ(yield_under("anarchy", uv(1, 0)).food, 3);
  EXPECT_EQ(yield_under("despotism", uv(1, 0)), (Yield{3, 0, 1}));
  EXPECT_EQ(yield_under("monarchy", uv(1, 0)), (Yield{4, 0, 1}));
  EXPECT_EQ(yield_under("republic", uv(1, 0)), (Yield{4, 0, 2}));
  EXPECT_EQ(yield_under("republic", uv(0, 1)), (Yield{2, 0, 0}));
}

// E-GOV-2
TEST(Government, AnarchyLastsTwoToSixTurnsAndLongerInALargeRealm) {
  const auto lengths_with = [](int cities) {
    Tabletop game = lone_capital();
    for (int more = 1; more < cities; ++more) {
      game.add_city(first_player, {4 * (more % 9), 4 + 4 * (more / 9)});
    }
    teach_all(game, first_player);
    const State before = game.state;
    std::set<int> lengths;
    for (Seed seed = 0; seed < 40; ++seed) {
      game.state = before;
      game.state.random = Random(seed);
      game.play(Revolt{id_in(game.rules.governments, "monarchy")});
      lengths.insert(game.player(first_player).revolution.value().turns);
    }
    return lengths;
  };
  // N is 18 on the default map at level 3.
  EXPECT_EQ(lengths_with(5), (std::set{2, 3, 4, 5, 6}));
  EXPECT_EQ(lengths_with(6), (std::set{3, 4, 5, 6, 7}));
  EXPECT_EQ(lengths_with(25), (std::set{5, 6, 7, 8, 9}));
}

// E-GOV-2, E-LAND-6
TEST(Government, AnarchyHasNoShieldsCommerceOrUpkeepAndEndsInTheChosenForm) {
  Tabletop game = lone_capital();
  const GovernmentId monarchy = id_in(game.rules.governments, "monarchy");
  EXPECT_FALSE(allows(game, Revolt{monarchy}));
  teach_all(game, first_player);
  game.add_improvement(capital, "temple");
  for (int added = 0; added < 8; ++added) game.add_unit(first_player, "warrior", uv(0, 0));
  game.play(Work{game.add_unit(first_player, "worker", uv(1, 0)), Job::mine});
  game.play(Revolt{monarchy});

  const int turns = game.player(first_player).revolution.value().turns;
  for (int turn = 0; turn < turns; ++turn) {
    EXPECT_EQ(game.player(first_player).government, game.rules.revolution.anarchy);
    EXPECT_EQ(game.player(first_player).gold, 10);
    EXPECT_EQ(game.city(capital).shields, 0);
    game.pass_rounds();
  }
  EXPECT_EQ(game.player(first_player).government, monarchy);
  EXPECT_EQ(game.player(first_player).gold, 10);
  EXPECT_EQ(game.city(capital).shields, 0);
  EXPECT_EQ(game.state.world.progress.at(0).work, turns);
}

int& weariness_of(Tabletop& game, PlayerId player, PlayerId enemy) {
  return game.player(player).relations[enemy].weariness;
}

// E-MOOD-4
TEST(Weariness, CountsTurnsAbroadAndUnitsAndCitiesLost) {
  Tabletop game = two_realms_at_war();
  EXPECT_EQ(weariness_of(game, first_player, second_player), 0);
  EXPECT_EQ(weariness_of(game, second_player, first_player), -30);

  game.add_city(second_player, uv(0, 0), 3);
  game.add_unit(second_player, "warrior", uv(0, 0));
  game.rules.units[id_in(game.rules.units, "knight")].attack = 10'000;
  const UnitId knight = game.add_unit(first_player, "knight", uv(1, 0));
  game.add_unit(first_player, "warrior", uv(0, 1));
  game.pass_rounds(3);
  EXPECT_EQ(weariness_of(game, first_player, second_player), 3);

  game.play(Attack{{knight}, uv(0, 0)});
  EXPECT_EQ(weariness_of(game, second_player, first_player), -30 + 2 + 16);
}

// E-MOOD-4
TEST(Weariness, FadesInPeaceByATwentiethRoundedUp) {
  Tabletop game = three_neighbours();
  weariness_of(game, first_player, second_player) = 41;
  weariness_of(game, first_player, third_player) = -1;
  game.pass_rounds();
  EXPECT_EQ(weariness_of(game, first_player, second_player), 38);
  EXPECT_EQ(weariness_of(game, first_player, third_player), 0);
}

// E-MOOD-4
TEST(Weariness, SoursAWearyGovernmentAndAnUnprovokedWarCheersAny) {
  Tabletop game = lone_capital(8, 10);
  game.rules.difficulties[game.state.difficulty].born_content = 8;
  game.refresh();
  game.city(capital).keeps_order = false;
  game.start_war(first_player, second_player);
  const auto mood_at = [&](std::string_view government, int points) {
    govern(game, first_player, government);
    weariness_of(game, first_player, second_player) = points;
    return mood_of(game.rules, game.state, game.city(capital));
  };
  for (const auto& [points, unhappy] : {std::pair(30, 0), {31, 2}, {60, 2}, {61, 4}, {121, 8}}) {
    EXPECT_EQ(mood_at("republic", points).unhappy, unhappy) << points;
  }
  EXPECT_EQ(mood_at("monarchy", 121).unhappy, 0);
  EXPECT_EQ(mood_at("monarchy", -1).happy, 2);
}

}  // namespace
}  // namespace limes::empire::testing
