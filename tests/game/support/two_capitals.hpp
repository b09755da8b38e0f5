#pragma once

#include "game/campaign/year.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {

/// Two humans who govern their own capitals, so that nothing happens unasked.
class TwoCapitals : public ::testing::Test {
 protected:
  static constexpr empire::CityId capital{0};
  static constexpr empire::CityId rival{1};

  TwoCapitals() { begin(table_with_capitals(1)); }

  static Tabletop table_with_capitals(int size) {
    Tabletop table;
    table.add_city(first_player, uv(0, 0), size);
    table.add_city(second_player, uv(8, 0), size);
    return table;
  }

  void begin(const Tabletop& table) {
    game = game_on(table, Mode::campaign);
    for (Town& each : game.campaign->towns) {
      city::apply_one(game.rules.city, each.streets, city::TakeOver{});
    }
  }

  Town& town() { return game.campaign->towns[0]; }
  city::State& streets() { return town().streets; }
  empire::City& home() { return game.empire->cities[capital]; }
  empire::Player& realm() { return game.empire->players[first_player]; }
  city::TypeId type(std::string_view key) const { return *game.rules.city.buildings.find(key); }
  city::GoodId good(std::string_view key) const { return *game.rules.city.goods.find(key); }
  static CityOrder pass(int ticks) { return {capital, city::PassTime{ticks}}; }

  /// Houses on both sides of the road out of the keep, and the three services that need no food.
  void build_a_village() {
    // Beyond the street that rings the keep.
    const Point origin{streets().keep->centre().x, streets().keep->bottom() + 4};
    const auto drag = [&](std::string_view key, Point from, Point to) {
      give(game, CityOrder{capital, city::Build{type(key), origin + from, origin + to}});
    };
    drag("road", {-10, 3}, {10, 3});
    drag("house_plot", {-10, 1}, {-2, 2});
    drag("house_plot", {-10, 4}, {-2, 5});
    drag("house_plot", {2, 4}, {10, 5});
    for (const int x : {-8, -3, 3, 8}) drag("well", {x, 6}, {x, 6});
    drag("prefecture", {3, 2}, {3, 2});
    drag("engineer_post", {4, 2}, {4, 2});
    drag("forum", {5, 1}, {5, 1});
  }

  Game game;
};

}  // namespace limes::game::testing
