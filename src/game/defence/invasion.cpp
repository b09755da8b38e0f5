#include "game/defence/invasion.hpp"

#include <limits>

#include "game/defence/companies.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

/// The nearest of the eight steps to the way from one cell to another.
Point heading(Point from, Point to) {
  const Point offset = to - from;
  const auto counts = [](int along, int across) {
    return 2 * magnitude(along) > magnitude(across);
  };
  const Point step{counts(offset.x, offset.y) ? sign(offset.x) : 0,
                   counts(offset.y, offset.x) ? sign(offset.y) : 0};
  return step == Point{} ? Point{0, 1} : step;
}

/// Around their entry if they all find room there, and otherwise wherever they can on that side.
void form_up(const Rules& rules, siege::Battle& battle, const city::Attack& attack) {
  siege::Board& board = battle.board;
  const Point side = heading(board.anchor(), attack.entry);
  const int reach = rules.campaign.assault.camp_reach;
  board.camp = Rect::cell(attack.entry).grown_by(reach).clipped_to(board.ground.bounds());
  siege::post_attackers(rules.siege, battle, side);
  if (count_of(battle.attackers.posts) == attack.men) return;
  board.camp.reset();
  siege::post_attackers(rules.siege, battle, side);
}

siege::Battle plan_invasion(Game& game, const city::Attack& attack) {
  const Rules& rules = game.rules;
  siege::Battle battle = stronghold_of(rules, *game.city, game.orders);
  battle.seed = game.city->random.below(std::numeric_limits<int>::max());
  battle.attackers.companies = army_of(rules, attack);
  form_up(rules, battle, attack);
  siege::post_garrison(rules.siege, battle, std::nullopt);
  return battle;
}

void fight_invasion(Game& game, const city::Attack& attack) {
  const Rules& rules = game.rules;
  city::State& streets = *game.city;
  siege::State siege = siege::begin(rules.siege, plan_invasion(game, attack));
  siege::run_to_end(rules.siege, siege);

  const city::AttackResult result = toll_of(rules, streets, game.orders, siege);
  city::end_attack(rules.city, streets, result);
  ++game.sieges_fought;
  if (!result.repelled) ++game.sieges_taken;
  keep_for_replay(game, {.year = city::date_of(rules.city, streets).year,
                         .city_name = streets.name,
                         .taken = !result.repelled,
                         .battle = std::move(siege.battle)});
}

}  // namespace

void pass_time_in_city(Game& game, int ticks) {
  city::State& streets = *game.city;
  const int end = streets.tick + ticks;
  while (streets.tick < end) {
    city::pass_time(game.rules.city, streets, end - streets.tick);
    while (const city::Attack* attack = city::pending_attack(streets)) {
      fight_invasion(game, *attack);
    }
  }
}

}  // namespace limes::game
