#include "city/view/stoppages.hpp"

#include "city/layout/waterways.hpp"
#include "city/time/calendar.hpp"
#include "city/trade/docks.hpp"
#include "city/walkers/walking.hpp"
#include "city/war/recruits.hpp"
#include "city/work/depots.hpp"
#include "city/work/fishing.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

using Stoppage = std::optional<Message>;
using Ids = std::vector<BuildingId>;

Message about(std::string_view id, const Rules& rules, GoodId good) {
  return Message(id).term("good", rules.goods[good].key);
}

template <class Holds>
Ids members_where(const State& state, std::initializer_list<Role> roles, Holds holds) {
  Ids found;
  for (const Role role : roles) {
    for (const BuildingId id : all_of_role(state, role)) {
      if (holds(state.buildings[id])) found.push_back(id);
    }
  }
  return found;
}

/// Whether a walker could get from a building's exit to any of these.
bool leads_to_any(const State& state, Footing least, const Building& from, const Ids& goals) {
  const auto is_goal = [&](Point at) {
    return std::ranges::any_of(four_steps, [&](Point step) {
      const Building* beside = state.building_at(at + step);
      return beside && std::ranges::find(goals, beside->id) != goals.end();
    });
  };
  const auto can_enter = [&](Point at) { return state.caches.footing[at] >= least; };
  Scratch scratch;
  return shortest_path(scratch, state.bounds(), from.doors->exit, can_enter, is_goal).has_value();
}

std::optional<Trouble> as_trouble(Stoppage stoppage) {
  if (!stoppage) return std::nullopt;
  return Trouble{std::move(*stoppage)};
}

Ids holders_of(const State& state, Role role, GoodId good) {
  return members_where(state, {role}, [&](const Building& store) {
    return state.caches.supply.depots[store.id.index()].offers.contains(good);
  });
}

std::optional<Trouble> carting_trouble(const Rules& rules, const State& state,
                                       const Building& building) {
  if (building.work->hauler_out + building.work->dockers_out == 0) return std::nullopt;
  const auto waiting = std::ranges::find_if(state.walkers, [&](const Walker& walker) {
    return walker.home == building.id && walker.leg == Leg::out && walker.cargo && !walker.goal &&
           (walker.task == Task::deliver || walker.task == Task::dock);
  });
  if (waiting == state.walkers.end()) return std::nullopt;

  const GoodId good = waiting->cargo->good;
  const bool to_granary = rules.goods[good].food && waiting->task != Task::dock;
  const auto takes_it = [&](const Building& depot) { return accepts(rules, state, depot, good); };
  const Ids takers =
      waiting->task == Task::dock
          ? members_where(state, {Role::warehouse}, takes_it)
          : members_where(state, {Role::granary, Role::workshop, Role::warehouse}, takes_it);
  if (!takers.empty()) {
    if (leads_to_any(state, cart_footing(rules), building, takers)) return std::nullopt;
    return Trouble{about("city-idle-taker-unreachable", rules, good)};
  }
  const Role store = to_granary ? Role::granary : Role::warehouse;
  if (all_of_role(state, store).empty()) {
    return Trouble{
        about(to_granary ? "city-idle-no-granary" : "city-idle-no-warehouse", rules, good)};
  }
  const bool glut =
      rules.buildings[building.type].produces == good && loads_held(rules, state, store, good) > 0;
  return Trouble{
      .reason =
          about(to_granary ? "city-idle-granaries-full" : "city-idle-warehouses-full", rules, good),
      .wants_attention = !glut};
}

std::optional<Trouble> input_trouble(const Rules& rules, const State& state,
                                     const Building& workshop) {
  const GoodId input = *rules.goods[*rules.buildings[workshop.type].produces].input;
  if (workshop.work->stock[input] > 0 || workshop.work->supplier_out > 0) return std::nullopt;
  const auto brings_some = [&](const Walker& walker) { return walker.goal == workshop.id; };
  if (std::ranges::any_of(state.walkers, brings_some)) return std::nullopt;
  if (is_stockpiled(state, input)) return Trouble{about("city-idle-stockpiled", rules, input)};

  const Ids holders = holders_of(state, Role::warehouse, input);
  const Ids makers = members_where(state, {Role::farm, Role::pit}, [&](const Building& producer) {
    return rules.buildings[producer.type].produces == input && producer.work->workers > 0;
  });
  if (holders.empty() && makers.empty()) return Trouble{about("city-idle-no-input", rules, input)};
  if (leads_to_any(state, cart_footing(rules), workshop, holders)) return std::nullopt;
  if (leads_to_any(state, cart_footing(rules), workshop, makers)) {
    return Trouble{.reason = about("city-idle-awaits-input", rules, input),
                   .wants_attention = false};
  }
  return Trouble{about("city-idle-source-unreachable", rules, input)};
}

Stoppage market_stoppage(const Rules& rules, const State& state, const Building& market) {
  if (units_in(market.work->stock) > 0 || market.work->hauler_out > 0) return std::nullopt;
  if (all_of_role(state, Role::granary).empty()) return Message("city-idle-no-granary");
  // The reason to give is that of a food which the town has, if it has any.
  Stoppage reason = Message("city-idle-no-food");
  for (const GoodId good : rules.goods.ids()) {
    if (loads_held(rules, state, Role::granary, good) == 0) continue;
    reason = market_shortage(rules, state, market, good);
    if (!reason) break;
  }
  return reason;
}

Stoppage wharf_stoppage(const Rules& rules, const State& state, const Building& wharf) {
  const std::optional<Point> berth = berth_of(state, wharf.footprint);
  if (!berth || !nearest_fish(rules, state, *berth)) return Message("city-idle-no-fish");
  if (wharf.work->boat_out > 0) return std::nullopt;
  const Ids shipyards = members_where(state, {Role::shipyard}, [&](const Building& shipyard) {
    const std::optional<Point> slip = berth_of(state, shipyard.footprint);
    return slip && body_of_water(state, *slip) == body_of_water(state, *berth);
  });
  return Message(shipyards.empty() ? "city-idle-no-shipyard" : "city-idle-awaits-boat");
}

Stoppage dock_stoppage(const State& state, const Building& dock) {
  if (!ships_can_reach(state, dock)) return Message("city-idle-landlocked");
  const auto sails = [](const Partner& partner) { return partner.open && partner.by_sea; };
  if (std::ranges::none_of(state.region.partners, sails)) return Message("city-idle-no-sea-route");
  return std::nullopt;
}

/// Why weapons do not reach a barracks.
Stoppage arms_stoppage(const Rules& rules, const State& state, const Building& barracks) {
  const GoodId weapons = rules.war.weapons;
  if (barracks.work->stock[weapons] > 0 || barracks.work->supplier_out > 0) return std::nullopt;
  if (is_stockpiled(state, weapons)) return about("city-idle-stockpiled", rules, weapons);
  const Ids holders = holders_of(state, Role::warehouse, weapons);
  if (holders.empty()) return Message("city-idle-no-weapons");
  if (leads_to_any(state, cart_footing(rules), barracks, holders)) return std::nullopt;
  return about("city-idle-source-unreachable", rules, weapons);
}

Stoppage barracks_stoppage(const Rules& rules, const State& state, const Building& barracks) {
  if (all_of_role(state, Role::fort).empty() && all_of_role(state, Role::tower).empty()) {
    return Message("city-idle-no-fort");
  }
  const Ids vacant = members_where(state, {Role::tower, Role::fort}, [&](const Building& post) {
    return has_vacancy(rules, state, post);
  });
  const auto is_armed = [&](BuildingId id) {
    return rules.buildings[state.buildings[id].type].quarters->armed;
  };
  if (vacant.empty() || !std::ranges::all_of(vacant, is_armed)) return std::nullopt;
  return arms_stoppage(rules, state, barracks);
}

}  // namespace

Stoppage market_shortage(const Rules& rules, const State& state, const Building& market,
                         GoodId good) {
  const Workplace& work = *market.work;
  const bool food = rules.goods[good].food;
  if (work.orders[good] == StoreOrder::refuse) return about("city-market-off", rules, good);
  if (!food && is_stockpiled(state, good)) return about("city-idle-stockpiled", rules, good);
  Ids holders = holders_of(state, source_of(rules.goods[good]), good);
  if (holders.empty()) {
    return about(food ? "city-market-no-granary-has" : "city-market-no-warehouse-has", rules, good);
  }
  std::erase_if(holders, [&](BuildingId id) {
    return steps_between(state.buildings[id].footprint, market.footprint) >=
           rules.supply.buyer_range;
  });
  if (holders.empty()) {
    return about("city-market-too-far", rules, good).number("tiles", rules.supply.buyer_range);
  }
  if (!market.doors || !leads_to_any(state, Footing::garden, market, holders)) {
    return about("city-idle-source-unreachable", rules, good);
  }
  if (!food && (*work.demand)[good] == 0) return about("city-market-not-wanted", rules, good);
  return std::nullopt;
}

Stoppage manning_trouble(const Rules& rules, const State& state, const Building& post) {
  const Quarters& quarters = *rules.buildings[post.type].quarters;
  if (post.garrison->men >= quarters.places) return std::nullopt;
  const int idle_days = post.garrison->idle_until - today(rules, state);
  if (idle_days > 0) return Message("city-idle-disgraced").number("days", idle_days);
  if (recruits_bound_for(state, post.id) > 0) return std::nullopt;
  const Ids barracks = members_where(state, {Role::barracks}, [](const Building& one) {
    return one.work->workers > 0 && one.doors;
  });
  if (barracks.empty()) return Message("city-idle-no-barracks");
  const Building& first = state.buildings[barracks.front()];
  if (state.caches.reachable[first.doors->exit] != 0) {
    bool in_reach = false;
    for (const Point at : post.footprint.grown_by(1).clipped_to(state.bounds())) {
      in_reach = in_reach || state.caches.reachable[at] != 0;
    }
    if (!in_reach) return Message("city-idle-walled-off");
  }
  return quarters.armed ? arms_stoppage(rules, state, first) : std::nullopt;
}

std::optional<Trouble> stoppage_of(const Rules& rules, const State& state,
                                   const Building& building) {
  const Role role = role_of(rules, building);
  if (role == Role::none || role == Role::fort_ground) return std::nullopt;
  if (building.garrison) return as_trouble(manning_trouble(rules, state, building));
  const int blighted_days = state.harvest.blighted_until - today(rules, state);
  if (role == Role::farm && blighted_days > 0) {
    return Trouble{Message("city-idle-blighted").number("days", blighted_days)};
  }
  if (rules.buildings[building.type].on_shore && !berth_of(state, building.footprint)) {
    return Trouble{Message("city-idle-no-berth")};
  }
  if (auto trouble = carting_trouble(rules, state, building)) return trouble;
  switch (role) {
    case Role::workshop: return input_trouble(rules, state, building);
    case Role::market: return as_trouble(market_stoppage(rules, state, building));
    case Role::wharf: return as_trouble(wharf_stoppage(rules, state, building));
    case Role::dock: return as_trouble(dock_stoppage(state, building));
    case Role::barracks: return as_trouble(barracks_stoppage(rules, state, building));
    default: return std::nullopt;
  }
}

}  // namespace limes::city
