#include "city/governor/duties.hpp"
#include "city/houses/needs.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// How far from a house a plaza or garden is still worth its price.
constexpr int doorstep_reach = 2;

void build_ornaments(Round& round, bool by_houses) {
  const State& state = round.state;
  const TypeId garden = round.rules.type_of(Form::garden);
  for (const Slot& slot : round.plat().slots()) {
    const BuildingType& type = round.rules.buildings[slot.type];
    const Point at = slot.area.corner();
    const bool paving = type.form == Form::plaza;
    if (state.caches.occupant[at] != BuildingId{}) continue;
    if (by_houses && (slot.use != BlueprintUse::housing || paving)) continue;
    // A fountain leaves the places of the wells to be planted.
    const bool spare =
        !by_houses && type.waterwork == Waterwork::well && state.caches.water[at].fountains > 0;
    if (!is_ornament(type) && !spare) continue;
    if (paving ? state.lots[at] != Lot{Way::road} : !round.is_free(slot.area)) continue;
    const bool as_drawn = paving || (!spare && round.allows(slot.type));
    round.build(as_drawn ? slot.type : garden, slot.area);
  }
  round.settle();
}

/// Whether a fairer street is all that a house wants, to stay as it is or to rise.
bool wants_only_beauty(const Round& round, const Commons& commons, const Building& home) {
  const Rules& rules = round.rules;
  const House& house = *home.house;
  const std::optional<LevelId> next = next_level(rules, house);
  if (!next || *next > round.aim() || !holds_wares(house, rules.houses[*next])) return false;
  Amounts has = supplies_of(rules, round.state, commons, home);
  const Amounts asked = asked_to_rise(rules, house);
  return std::exchange(has[Need::desirability], asked[Need::desirability]) <
             asked[Need::desirability] &&
         has.covers(asked);
}

/// Plants or paves a few tiles, the nearest first.
void beautify(Round& round, Rect home) {
  constexpr int tiles_at_a_time = 3;
  const State& state = round.state;
  int left = tiles_at_a_time;
  for (int distance = 1; distance <= doorstep_reach; ++distance) {
    for (const Point at : home.grown_by(distance).clipped_to(state.buildable())) {
      const Zone zone = round.plat().zone(at);
      const bool road = state.lots[at] == Lot{Way::road} && !state.building_at(at);
      if (!road && (!round.is_free(at) || (zone != Zone::none && zone != Zone::yard))) continue;
      const TypeId type = round.rules.type_of(road ? Form::plaza : Form::garden);
      if (round.build(type, Rect::cell(at)) && --left == 0) return;
    }
  }
}

}  // namespace

void tend_gardens(Round& round) {
  build_ornaments(round, true);
  const Commons commons = commons_of(round.rules, round.state);
  std::vector<Rect> drab;
  for (const BuildingId id : round.state.caches.houses) {
    const Building& home = round.state.buildings[id];
    if (home.inhabited() && wants_only_beauty(round, commons, home)) drab.push_back(home.footprint);
  }
  // One plaza serves the neighbours too, and they are judged again in the next round.
  while (!drab.empty() && round.spendable() > 0) {
    const Rect home = drab.front();
    beautify(round, home);
    std::erase_if(drab, [&](Rect other) { return steps_between(other, home) <= doorstep_reach; });
  }
  round.settle();
}

void adorn(Round& round) {
  if (round.spendable() > 0) build_ornaments(round, false);
}

}  // namespace limes::city
