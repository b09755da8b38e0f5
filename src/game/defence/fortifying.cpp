#include "game/defence/fortifying.hpp"

#include "city/commands/works.hpp"
#include "city/layout/layout.hpp"
#include "game/defence/board.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

/// The works of one board that the other does not have.
std::vector<siege::Work> works_only_on(const siege::Board& board, const siege::Board& other) {
  using Mark = std::tuple<int, int, int>;
  const auto mark_of = [](const siege::Work& work) {
    return Mark{work.footprint.x, work.footprint.y, work.kind.value};
  };
  std::vector<Mark> marks;
  marks.reserve(other.works.size());
  for (const siege::Work& work : other.works) marks.push_back(mark_of(work));
  std::ranges::stable_sort(marks);

  std::vector<siege::Work> works;
  for (const siege::Work& work : board.works) {
    if (!std::ranges::binary_search(marks, mark_of(work))) works.push_back(work);
  }
  return works;
}

/// A wall that one of the added works is set into needs no clearing.
Checked<> take_down(const Rules& rules, city::State& streets, const siege::Work& work,
                    const std::vector<siege::Work>& added) {
  const Point at = work.footprint.corner();
  const auto is_set_here = [&](const siege::Work& fresh) {
    if (!fresh.footprint.contains(at) || streets.lots[at].cover != city::Cover::wall) return false;
    const std::optional<city::TypeId> building = building_for(rules, fresh.kind);
    return building && city::is_set_in_wall(rules.city.buildings[*building]);
  };
  if (!building_for(rules, work.kind) || std::ranges::any_of(added, is_set_here)) return {};
  return city::clear_work(rules.city, streets, at);
}

Checked<> put_up(const Rules& rules, city::State& streets, const siege::Work& work) {
  if (const std::optional<city::TypeId> building = building_for(rules, work.kind)) {
    return city::raise_work(rules.city, streets, *building, work.footprint.corner());
  }
  return city::pay_for_fitting(rules.city, streets, rules.siege.works[work.kind].cost);
}

void pass_over(siege::Preview& preview, const siege::Work& work, Message why) {
  std::erase_if(preview.cells, [&](Point at) { return work.footprint.contains(at); });
  for (const Point at : work.footprint) preview.blocked.push_back(at);
  --preview.count;
  if (!preview.obstacle) preview.obstacle = std::move(why);
}

/// The streets know more than the board, such as gardens and slopes. Like the designer, they pass
/// over what they cannot take, and refuse only an edit that would then build nothing.
Checked<> match_streets(const Rules& rules, const siege::Board& before, const siege::Board& after,
                        Fortified& town) {
  const std::vector<siege::Work> added = works_only_on(after, before);
  for (const siege::Work& work : works_only_on(before, after)) {
    if (Checked<> cleared = take_down(rules, town.streets, work, added); !cleared) return cleared;
  }
  Checked<> last;
  bool built = false;
  for (const siege::Work& work : added) {
    last = put_up(rules, town.streets, work);
    built = built || last;
    if (last) continue;
    pass_over(town.preview, work, last.error());
    std::erase(town.orders.fittings, Fitting{work.kind, work.footprint.corner()});
  }
  city::settle_layout(rules.city, town.streets);
  return built ? Checked<>{} : last;
}

Checked<> make_edit(const Game& game, const DefenceOrder& order, Fortified& town) {
  const Rules& rules = game.rules;
  if (siege::side_edited(order.command) != siege::Side::defence) {
    return refuse("game-not-a-defence");
  }
  const Checked<siege::Battle> before = stronghold_of(game, order.city);
  if (!before) return pass_on(before);

  const siege::Terms terms{.defence = means_of_defence(rules, town.streets)};
  siege::Battle after = *before;
  town.preview = siege::edit_battle(rules.siege, terms, after, order.command);
  if (town.preview.refusal) return refuse(*town.preview.refusal);

  const StandingOrders wanted = orders_for(rules, after);
  town.orders.fittings = wanted.fittings;
  // A station whose man has fallen is kept for the next, until the player posts the garrison anew.
  if (wanted.stations != orders_for(rules, *before).stations) {
    town.orders.stations = wanted.stations;
  }
  return match_streets(rules, before->board, after.board, town);
}

}  // namespace

Fortified fortify(const Game& game, const DefenceOrder& order) {
  const city::State& streets = game.streets_of(order.city);
  Fortified town{streets, game.orders_of(order.city)};
  if (const Checked<> made = make_edit(game, order, town); !made) {
    town.preview.refusal = made.error();
  }
  town.preview.cost = streets.finance.treasury() - town.streets.finance.treasury();
  return town;
}

}  // namespace limes::game
