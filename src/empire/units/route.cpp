#include "empire/units/route.hpp"

#include <limits>
#include <queue>

#include "empire/realm/effects.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

/// Time is counted in road steps from the start of this turn. A step that costs more than is left
/// of a turn just ends that turn.
class Pace {
 public:
  Pace(const View& view, const Party& party)
      : view_(view), party_(party), bridges_(knows_how(view.rules(), view.me(), &Tech::bridges)) {}

  int start() const { return party_.full_moves - std::min(party_.moves, party_.full_moves); }
  int turn_at(int time) const { return time / party_.full_moves + 1; }

  int after_step(int time, Point from, Point to) const {
    const bool known = view_.explored(from) && view_.explored(to);
    const int cost = known ? step_cost(view_, from, to, bridges_) : party_.full_moves;
    return std::min(time + cost, turn_at(time) * party_.full_moves);
  }

 private:
  const View& view_;
  const Party& party_;
  bool bridges_;
};

/// The turns that it is worth going out of the way to keep off a tile.
int detour_for(const View& view, const Party& party, Point at) {
  constexpr int to_avoid_sinking = 20;
  if (party.sails && view.explored(at) && !view.is_safe_water(at)) return to_avoid_sinking;
  return view.has_passage(at) || view.me().at_war_with(*view.owner(at)) ? 0 : 1;
}

struct Reached {
  int time = std::numeric_limits<int>::max();
  std::int32_t from = 0;  ///< The index of the tile before.
};

Route retrace(const MapShape& shape, const TileMap<Reached>& reached, Point start, Point end) {
  Route route;
  for (Point at = end; at != start; at = shape.tile_at(reached[at].from)) route.push_back(at);
  std::ranges::reverse(route);
  return route;
}

/// A*. `steps_left` must never overestimate.
template <class IsOpen, class IsEnd, class StepsLeft>
std::optional<Route> search(const View& view, const Party& party, IsOpen is_open, IsEnd is_end,
                            StepsLeft steps_left) {
  const MapShape& shape = view.shape();
  const Pace pace(view, party);
  TileMap<Reached> reached(shape);
  using Entry = std::pair<int, std::int32_t>;  // The least total time, and the tile's index.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto reach = [&](Point at, Reached how) {
    reached[at] = how;
    open.emplace(how.time + steps_left(at), static_cast<std::int32_t>(shape.index_of(at)));
  };

  reach(party.at, {pace.start()});
  while (!open.empty()) {
    const auto [estimate, index] = open.top();
    open.pop();
    const Point at = shape.tile_at(index);
    const int now = reached[at].time;
    if (estimate > now + steps_left(at)) continue;
    if (is_end(at)) return retrace(shape, reached, party.at, at);

    for (const Point next : shape.neighbours(at)) {
      if (reached[next].time <= now + 1 || !is_open(next)) continue;
      const int detour = detour_for(view, party, next) * party.full_moves;
      const int time = pace.after_step(now, at, next) + detour;
      if (time < reached[next].time) reach(next, {time, index});
    }
  }
  return std::nullopt;
}

}  // namespace

Party party_of(const View& view, const std::vector<UnitId>& units) {
  constexpr int unlimited = std::numeric_limits<int>::max();
  Party party{.moves = unlimited, .full_moves = unlimited};
  const auto sails = [&](UnitId id) { return view.rules().units[view.unit(id)->type].sails; };
  party.sails = std::ranges::any_of(units, sails);
  for (const UnitId id : units) {
    if (sails(id) != party.sails) continue;
    const Unit& unit = *view.unit(id);
    party.at = unit.at;
    party.moves = std::min(party.moves, unit.moves);
    party.full_moves = std::min(party.full_moves, view.full_moves(unit));
    party.wheeled |= view.rules().units[unit.type].wheeled;
  }
  return party;
}

bool seems_open(const View& view, const Party& party, Point at) {
  if (!view.explored(at)) return true;
  const Terrain& terrain = view.terrain(at);
  const bool suits = party.sails
                         ? !terrain.is_land() || view.city_at(at) != nullptr
                         : can_enter(terrain, party.wheeled, party.wheeled && view.has_road(at));
  return suits && !view.rival_at(at);
}

bool seems_a_goal(const View& view, const Party& party, Point at) {
  return seems_open(view, party, at) || (!party.sails && view.has_berth(at));
}

std::optional<Route> find_route(const View& view, const Party& party, Point goal) {
  const int short_by = view.rival_at(goal) ? 1 : 0;
  if (short_by == 0 && !seems_a_goal(view, party, goal)) return std::nullopt;
  const auto is_open = [&](Point at) {
    return at == goal ? short_by == 0 : seems_open(view, party, at);
  };
  const auto steps_left = [&](Point at) { return view.shape().steps(at, goal) - short_by; };
  const auto is_end = [&](Point at) { return steps_left(at) == 0; };
  return search(view, party, is_open, is_end, steps_left);
}

bool is_worth_a_look(const View& view, const Party& party, Point at) {
  if (!view.explored(at) || at == party.at) return false;
  const auto is_unknown = [&](Point next) { return !view.explored(next); };
  return view.has_hut(at) || std::ranges::any_of(view.shape().neighbours(at), is_unknown);
}

std::optional<Route> find_frontier(const View& view, const Party& party) {
  const auto is_open = [&](Point at) {
    return view.explored(at) && seems_open(view, party, at) &&
           (!party.sails || view.is_safe_water(at));
  };
  const auto is_end = [&](Point at) {
    return view.has_passage(at) && is_worth_a_look(view, party, at);
  };
  return search(view, party, is_open, is_end, [](Point /*at*/) { return 0; });
}

std::vector<int> turns_along(const View& view, const Party& party, const Route& route) {
  const Pace pace(view, party);
  std::vector<int> turns;
  int time = pace.start();
  Point at = party.at;
  for (const Point next : route) {
    turns.push_back(pace.turn_at(time));
    time = pace.after_step(time, std::exchange(at, next), next);
  }
  return turns;
}

}  // namespace limes::empire
