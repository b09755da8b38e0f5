#include "city/governor/round.hpp"

#include "city/commands/plans.hpp"
#include "city/commands/siting.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/title.hpp"
#include "city/work/labour.hpp"

namespace limes::city {

Round::Round(const Rules& town_rules, State& town, Id<Focus> chosen)
    : rules(town_rules), state(town), focus(town_rules.focuses[chosen]) {}

void Round::plan(const Quarter& quarter) {
  plat().add(quarter);
  state.governor.quarters.push_back(quarter);
}

void Round::give_up_fields(Rect area) {
  Plat& drawn = plat();
  const auto is_lost = [&](const Quarter& quarter) {
    return rules.blueprints[quarter.blueprint].use == BlueprintUse::farming &&
           steps_between(drawn.area_of(quarter), area) == 0;
  };
  if (std::erase_if(state.governor.quarters, is_lost) > 0) plat_.reset();
}

bool Round::allows(TypeId type) const {
  return rules.buildings[type].menu && !state.charter.withheld.contains(type) &&
         !is_stopped(state, type);
}

LevelId Round::aim() const {
  return state.goals.housing ? std::max(focus.aim, state.goals.housing->level) : focus.aim;
}

int Round::weighed(int people, Interest interest) const {
  switch (interest) {
    case Interest::culture: return scaled(people, focus.culture, 100);
    case Interest::industry: return scaled(people, focus.industry, 100);
    case Interest::defence: return scaled(people, focus.defence, 100);
    default: return people;
  }
}

bool Round::is_reserved(Rect area) const {
  return std::ranges::any_of(state.governor.reserved,
                             [&](Rect block) { return steps_between(block, area) == 0; });
}

bool Round::is_free(Point at) const {
  if (!state.bounds().contains(at) || state.caches.occupant[at] != BuildingId{}) return false;
  return !objection_to(rules, state, Form::building, at) && !is_reserved(Rect::cell(at));
}

bool Round::is_free(Rect area) const {
  for (const Point at : area) {
    if (!is_free(at)) return false;
  }
  return true;
}

bool Round::may_clear(Point at) const {
  const Lot lot = state.lots[at];
  if (const Building* building = state.building_at(at)) {
    return !building->house && is_governors(state, at, Layer::structure) &&
           !is_reserved(building->footprint);
  }
  if (lot.cover == Cover::fire || is_reserved(Rect::cell(at))) return false;
  const bool covered = lot.cover != Cover::none && lot.cover != Cover::rubble;
  return (!covered || is_governors(state, at, Layer::structure)) &&
         (lot.way == Way::none || is_governors(state, at, Layer::way));
}

int Round::spendable() const {
  const GoverningRules& governing = rules.governing;
  const int treasury = state.finance.treasury();
  const int kept = population(state) / governing.people_per_denarius_kept;
  switch (purse) {
    case Purse::surplus: return treasury - kept - governing.wealthy;
    case Purse::savings: return saving_ ? 0 : treasury - kept;
    case Purse::credit: return treasury + governing.credit;
    default: return std::numeric_limits<int>::max();
  }
}

bool Round::affords(int cost, TypeId wanted) {
  if (cost <= spendable()) return true;
  if (purse == Purse::surplus) return false;
  saving_ = true;
  wait_for(Message("city-governor-saving").term("building", rules.buildings[wanted].key));
  return false;
}

int Round::posts() const {
  int all = 0;
  for (const TypeId type : rules.buildings.ids()) all += count(type) * rules.buildings[type].posts;
  return all;
}

bool Round::has_hands_for(TypeId type) {
  const int more = rules.buildings[type].posts;
  if (more == 0 || purse >= Purse::credit) return true;
  // Some are kept back for what is vital.
  const int heads = scaled(expected, 100 - rules.governing.spare_room, 100);
  if (posts() + more <= scaled(workforce(rules, state), heads, std::max(1, population(state)))) {
    return true;
  }
  wait_for(Message("city-governor-short-handed").term("building", rules.buildings[type].key));
  return false;
}

bool Round::build(TypeId type, Rect area) {
  const BuildingType& kind = rules.buildings[type];
  if (is_reserved(area)) return false;
  // A gate or tower would take the place of a wall.
  for (const Point at : area.clipped_to(state.bounds())) {
    if (state.lots[at].cover == Cover::wall && !may_clear(at)) return false;
  }
  const bool single = kind.width * kind.height == 1;
  const Point last = single ? Point{area.right() - 1, area.bottom() - 1} : area.corner();
  const Build command{type, area.corner(), last, !single && area.width != kind.width};
  if (purse == Purse::empire) {
    if (objection_to(rules, state, kind, area)) return false;
    erect(rules, state, type, area);
    // A gift is the town's for good, but its road may be moved like any other.
    if (kind.form == Form::road) set_title(state, area, Layer::way, true);
    return true;
  }

  const Plan planned = plan_of(rules, state, command);
  if (planned.refusal || !affords(planned.cost, type)) return false;
  for (const Rect piece : planned.pieces) {
    if (is_reserved(piece)) return false;
  }
  const Layer layer = layer_of(kind.form);
  // To pave a road is not to come by it.
  const bool own = kind.form != Form::plaza || is_governors(state, area.corner(), layer);
  carry_out(rules, state, command, planned);
  for (const Rect piece : planned.pieces) set_title(state, piece, layer, own);
  if (!built_ || kind.cost > rules.buildings[*built_].cost) built_ = type;
  return true;
}

bool Round::clear(Rect area) {
  for (const Point at : area) {
    if (!may_clear(at)) return false;
  }
  if (purse != Purse::empire) {
    return order(ClearLand{area.corner(), {area.right() - 1, area.bottom() - 1}});
  }
  const Building* building = state.building_at(area.corner());
  raze(rules, state, building ? building->footprint : area);
  settle();
  return true;
}

bool Round::order(const Command& command) {
  if (!check(rules, state, command)) return false;
  city::apply(rules, state, command);
  return true;
}

void Round::settle() {
  settle_layout(rules, state);
}

void Round::wait_for(Message reason) {
  if (!waiting_) waiting_ = std::move(reason);
}

std::optional<Message> Round::news() const {
  if (!built_) return waiting_;
  return Message("city-governor-building").term("building", rules.buildings[*built_].key);
}

std::vector<TypeId> allowed_of(const Round& round, Role role) {
  std::vector<TypeId> types;
  for (const TypeId type : round.rules.buildings.ids()) {
    if (round.rules.buildings[type].role == role && round.allows(type)) types.push_back(type);
  }
  return types;
}

std::optional<TypeId> allowed_of(const Round& round, Waterwork kind) {
  for (const TypeId type : round.rules.buildings.ids()) {
    if (round.rules.buildings[type].waterwork == kind && round.allows(type)) return type;
  }
  return std::nullopt;
}

}  // namespace limes::city
