#include "game/defence/fortifying.hpp"

#include "game/defence/board.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

/// The works of one board that the other does not have.
std::vector<siege::Work> works_only_on(const siege::Board& board, const siege::Board& other) {
  Grid<IdSet<siege::WorkKind>> kinds(other.ground.width, other.ground.height);
  for (const siege::Work& work : other.works) kinds[work.footprint.corner()].add(work.kind);
  std::vector<siege::Work> works;
  for (const siege::Work& work : board.works) {
    if (!kinds[work.footprint.corner()].contains(work.kind)) works.push_back(work);
  }
  return works;
}

Checked<> give_to(const Rules& rules, city::State& streets, const city::Command& command) {
  return city::check(rules.city, streets, command).map([&](int /*cost*/) {
    city::apply(rules.city, streets, command);
  });
}

Checked<> take_down(const Rules& rules, city::State& streets, const siege::Work& work) {
  if (!building_for(rules, work.kind)) return {};
  const Point at = work.footprint.corner();
  return give_to(rules, streets, city::ClearLand{at, at});
}

/// On the streets a tower stands on a wall.
Checked<> lay_foundation(const Rules& rules, city::State& streets, Rect plot) {
  const city::TypeId wall = rules.city.type_of(city::Form::wall);
  for (const Point at : plot) {
    if (streets.lots[at].cover == city::Cover::wall) continue;
    if (Checked<> laid = give_to(rules, streets, city::Build{wall, at, at}); !laid) return laid;
  }
  return {};
}

Checked<> put_up(const Rules& rules, city::State& streets, const siege::Work& work) {
  const Point at = work.footprint.corner();
  if (rules.siege.works[work.kind].form == siege::WorkForm::tower) {
    if (Checked<> laid = lay_foundation(rules, streets, work.footprint); !laid) return laid;
  }
  if (const std::optional<city::TypeId> building = building_for(rules, work.kind)) {
    return give_to(rules, streets, city::Build{*building, at, at});
  }
  if (!city::can_spend(rules.city, streets)) return refuse("city-no-credit");
  streets.finance.this_year.building += rules.siege.works[work.kind].cost;
  return {};
}

/// A gate or a tower takes the place of a wall with no clearing.
bool is_built_upon(const Rules& rules, const city::State& streets, Point at,
                   const std::vector<siege::Work>& added) {
  const auto takes_its_place = [&](const siege::Work& work) {
    const siege::WorkForm form = rules.siege.works[work.kind].form;
    return work.footprint.contains(at) &&
           (form == siege::WorkForm::gate || form == siege::WorkForm::tower);
  };
  return streets.lots[at].cover == city::Cover::wall && std::ranges::any_of(added, takes_its_place);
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
    if (is_built_upon(rules, town.streets, work.footprint.corner(), added)) continue;
    if (Checked<> cleared = take_down(rules, town.streets, work); !cleared) return cleared;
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
  return built ? Checked<>{} : last;
}

Checked<> make_edit(const Game& game, const DefenceOrder& order, Fortified& town) {
  const Rules& rules = game.rules;
  if (siege::side_edited(order.command) != siege::Side::defence)
    return refuse("game-not-a-defence");
  const Checked<siege::Battle> before = stronghold_of(game, order.city);
  if (!before) return pass_on(before);

  const siege::Terms terms{.defence = means_of_defence(rules, town.streets)};
  siege::Battle after = *before;
  town.preview = siege::edit_battle(rules.siege, terms, after, order.command);
  if (town.preview.refusal) return refuse(*town.preview.refusal);

  const StandingOrders wanted = orders_for(rules, after);
  town.orders.fittings = wanted.fittings;
  // A station whose man has fallen is kept for the next, until the player posts the garrison anew.
  if (wanted.stations != orders_for(rules, *before).stations)
    town.orders.stations = wanted.stations;
  return match_streets(rules, before->board, after.board, town);
}

}  // namespace

Fortified fortify(const Game& game, const DefenceOrder& order) {
  const city::State& streets = game.streets_of(order.city);
  Fortified town{streets, game.orders_of(order.city)};
  if (const Checked<> made = make_edit(game, order, town); !made)
    town.preview.refusal = made.error();
  town.preview.cost = streets.finance.treasury() - town.streets.finance.treasury();
  return town;
}

}  // namespace limes::game
