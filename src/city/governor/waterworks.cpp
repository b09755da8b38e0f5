#include "city/governor/aqueducts.hpp"
#include "city/governor/duties.hpp"
#include "city/layout/water.hpp"

namespace limes::city {
namespace {

/// The houses that no fountain reaches, or for a well those that have no water at all.
std::vector<Rect> thirsty_houses(const Round& round, Waterwork kind) {
  const State& state = round.state;
  std::vector<Rect> thirsty;
  for (const BuildingId id : state.caches.houses) {
    Rect home = state.buildings[id].footprint;
    // Four plots will be one house, so it is enough to come within a tile of each.
    if (kind == Waterwork::fountain && home.width == 1 && !round.has_settled()) {
      home = home.grown_by(1).clipped_to(state.bounds());
    }
    if (water_in(state, home) < (kind == Waterwork::well ? well_water : fountain_water)) {
      thirsty.push_back(home);
    }
  }
  // A new fountain will soon flow. One that still does not wants workers, and a well does not.
  if (kind == Waterwork::well && round.has_settled()) return thirsty;
  for (const TypeId type : round.rules.buildings.ids()) {
    if (round.rules.buildings[type].waterwork != Waterwork::fountain) continue;
    for (const BuildingId id : state.caches.by_type[type]) {
      const Rect fountain = state.buildings[id].footprint;
      if (!has_pipes(state, fountain)) continue;
      const Rect reach = water_reach(round.rules, state, type, fountain);
      std::erase_if(thirsty, [&](Rect home) { return steps_between(home, reach) == 0; });
    }
  }
  return thirsty;
}

/// The free tile that waters this house and most of the others; best, the one meant for it.
std::optional<Rect> site_to_water(Round& round, TypeId type, const std::vector<Rect>& thirsty) {
  const auto& slots = round.plat().slots();
  const Rect near = water_reach(round.rules, round.state, type, thirsty.front());
  std::optional<Rect> best;
  // A fountain's wages are not worth paying for less than a whole square of houses.
  int most = round.rules.buildings[type].posts > 0 ? 3 : 0;
  for (const Point at : near) {
    const Rect site = Rect::cell(at);
    if (!round.is_free(at)) continue;
    const bool meant = std::ranges::any_of(
        slots, [&](const Slot& slot) { return slot.type == type && slot.area == site; });
    if (!meant && round.plat().zone(at) == Zone::lot) continue;
    const Rect reach = water_reach(round.rules, round.state, type, site);
    int merit = meant ? reach.width * reach.height : 0;
    for (const Rect home : thirsty) {
      merit += steps_between(home, reach) == 0 ? home.width * home.height : 0;
    }
    if (merit <= most) continue;
    best = site;
    most = merit;
  }
  return best;
}

void water_houses(Round& round, TypeId type, std::optional<TypeId> reservoir) {
  std::vector<Rect> thirsty = thirsty_houses(round, round.rules.buildings[type].waterwork);
  while (!thirsty.empty()) {
    const std::optional<Rect> site = site_to_water(round, type, thirsty);
    if (!site) {
      thirsty.erase(thirsty.begin());
      continue;
    }
    const bool dry = reservoir && !has_pipes(round.state, *site);
    if (dry && !bring_pipes_to(round, *reservoir, *site)) return;
    if (!round.build(type, *site)) return;
    round.settle();
    const Rect reach = water_reach(round.rules, round.state, type, *site);
    std::erase_if(thirsty, [&](Rect home) { return steps_between(home, reach) == 0; });
  }
}

}  // namespace

void provide_water(Round& round) {
  const std::optional<TypeId> fountain = allowed_of(round, Waterwork::fountain);
  const std::optional<TypeId> reservoir = allowed_of(round, Waterwork::reservoir);
  if (fountain && reservoir && round.focus.grows) water_houses(round, *fountain, reservoir);
  if (const auto well = allowed_of(round, Waterwork::well)) {
    water_houses(round, *well, std::nullopt);
  }
}

}  // namespace limes::city
