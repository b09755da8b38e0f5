#include "game/support/assaults.hpp"

#include "game/campaign/assault_plan.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game::testing {
namespace {

const Point besieged_site = uv(5, 0);
constexpr int years_behind_walls = 3;
constexpr int size_for_barracks = 4;

void close_rounds(Game& game, int rounds) {
  const int last = game.empire->turn + rounds;
  while (game.empire->turn < last) game::apply(game, EmpireOrder{empire::EndTurn{}}, one_by_one);
}

/// The block that the town's walls and gates enclose.
Rect walled_block(const Game& game, empire::CityId town) {
  const siege::Board board = must(stronghold_of(game, town)).board;
  Rect block = board.keep;
  for (const siege::Work& work : board.works) {
    if (game.rules.siege.works[work.kind].is_rampart()) block = covering(block, work.footprint);
  }
  return block;
}

}  // namespace

Game town_behind_walls(Seed seed, int size, int years) {
  Tabletop table(2, 2);
  table.state.seed = seed;
  table.set_terrain(uv(6, -1), "forest");
  table.add_city(first_player, uv(0, 0));
  const empire::CityId town = table.add_city(second_player, besieged_site, size, 12);
  for (const char* tech : {"masonry", "pottery", "bronze_working"}) {
    table.teach(second_player, tech);
  }
  table.start_war(first_player, second_player);
  Game game = game_on(table, Mode::campaign);

  const empire::Rules& rules = game.rules.empire;
  for (int year = 0; year < years; ++year) {
    empire::City& city = game.empire->cities[town];
    empire::resize_city(rules, *game.empire, city, size);
    if (year == years - years_behind_walls) {
      city.improvements.push_back({rules.improvements.find("walls").value()});
      if (size >= size_for_barracks) {
        city.improvements.push_back({rules.improvements.find("barracks").value()});
      }
    }
    close_rounds(game, 1);
  }
  return game;
}

void make_a_castle(Game& game) {
  const empire::CityId town = game.empire->city_at(besieged_site)->id;
  give(game, EmpireOrder{empire::EndTurn{}});
  city::grant(game.streets_of(town), 20'000);
  const auto try_to_build = [&](std::string_view key, Point from, Point to) {
    const siege::Build build{game.rules.siege.works.find(key).value(), from, to,
                             siege::Shape::ring};
    const Command order = DefenceOrder{town, build};
    if (check(game, order)) game::apply(game, order, one_by_one);
  };
  const Rect yard = game.streets_of(town).keep->grown_by(game.rules.siege.design.yard + 1);
  const Rect walls = walled_block(game, town);
  const Rect moat = walls.grown_by(1);
  try_to_build("moat", moat.corner(), {moat.right() - 1, moat.bottom() - 1});
  for (const Point at : walls.grown_by(-2)) {
    const bool lattice = at.x % 3 == 0 && at.y % 3 == 0;
    if (lattice && steps_between(Rect::cell(at), yard) <= 8) try_to_build("ballista", at, at);
  }
  close_rounds(game, 1);
}

empire::Attack draw_up(Game& game, const Matchup& matchup, int side) {
  const empire::Rules& rules = game.rules.empire;
  empire::State& empire = *game.empire;
  const auto raise_unit = [&](empire::PlayerId owner, std::string_view key, Point at) {
    return empire::add_unit(rules, empire, owner, rules.units.find(key).value(), at,
                            rules.war.recruit);
  };
  for (const empire::UnitId id : std::vector(empire.occupants[besieged_site].units)) {
    empire::remove_unit(rules, empire, id);
  }
  for (int count = 0; count < matchup.defenders; ++count) {
    empire.units[raise_unit(second_player, matchup.defender, besieged_site)].set_activity(
        empire::Activity::fortified);
  }
  const Point from = besieged_site + empire::to_screen(eight_steps[side % eight_steps.size()]);
  empire::Attack attack{.target = besieged_site};
  for (int count = 0; count < matchup.attackers; ++count) {
    attack.units.push_back(raise_unit(first_player, matchup.attacker, from));
  }
  return attack;
}

int taken_by_combat(const Game& game, const empire::Attack& attack, Seed first, int tries) {
  int taken = 0;
  for (Seed seed = first; seed < first + tries; ++seed) {
    empire::State empire = *game.empire;
    empire.sieges = false;
    empire.random = Random(seed);
    empire::apply(game.rules.empire, empire, first_player, attack);
    if (empire.holder_of(attack.target) == first_player) ++taken;
  }
  return taken;
}

int taken_by_siege(const Game& game, const empire::Attack& attack, Seed first, int tries,
                   const Parallel& parallel) {
  const empire::Assault assault = must(foresee(game, {attack})).assault;
  const siege::Battle mustered =
      muster_assault(game, assault, *game.campaign->town_of(assault.city));
  std::vector<char> taken(tries);
  parallel(taken.size(), [&](std::size_t index) {
    const siege::State siege = fight_out(game.rules, mustered, first + static_cast<Seed>(index));
    taken[index] = siege::outcome_of(siege) == siege::Outcome::taken ? 1 : 0;
  });
  return static_cast<int>(std::ranges::count(taken, 1));
}

}  // namespace limes::game::testing
