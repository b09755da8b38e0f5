#include "city/walkers/routes.hpp"

#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

/// The tiles within a patrol's limit, numbered outward from its exit, and the buildings they serve.
struct District {
  static constexpr int none = -1;

  struct Node {
    Point at;
    int depth = 0;
    int parent = none;  ///< On a shortest way from the exit.
    std::array<int, 4> next{none, none, none, none};
  };

  District(const Rules& rules, const State& state, Point exit, int limit) : nodes{{exit}} {
    const Footing least = patrol_footing(rules);
    const Rect window = Rect::cell(exit).grown_by(limit).clipped_to(state.bounds());
    Grid<int> numbers(window.width, window.height, none);
    numbers[exit - window.corner()] = 0;
    for (int node = 0; node < count_of(nodes); ++node) {
      for (std::size_t way = 0; way < four_steps.size(); ++way) {
        const Point at = nodes[node].at + four_steps[way];
        if (!window.contains(at) || state.caches.footing[at] < least) continue;
        if (bars_patrols(rules, state, at)) continue;
        int& number = numbers[at - window.corner()];
        if (number == none && nodes[node].depth < limit) {
          number = count_of(nodes);
          nodes.push_back({at, nodes[node].depth + 1, node});
        }
        nodes[node].next[way] = number;
      }
    }
  }

  Rect extent() const {
    Point least = nodes.front().at;
    Point most = least;
    for (const Node& node : nodes) {
      least = {std::min(least.x, node.at.x), std::min(least.y, node.at.y)};
      most = {std::max(most.x, node.at.x), std::max(most.y, node.at.y)};
    }
    return Rect::spanning(least, most);
  }

  std::vector<Node> nodes;
};

/// Grows and shrinks one trail through a district, keeping count of what it passes.
class Planner {
 public:
  using Trail = std::vector<int>;

  Planner(const State& state, const District& district, int limit)
      : state_(state),
        nodes_(district.nodes),
        limit_(limit),
        trodden_(nodes_.size()),
        passes_(state.buildings.id_limit()),
        covered_(state.buildings.id_limit()) {
    enter(0);
  }

  /// None when there are more than `most`.
  std::optional<std::vector<Trail>> all_trails(int most) {
    std::vector<Trail> trails;
    explore([&] {
      trails.push_back(trail_);
      return count_of(trails) <= most;
    });
    if (count_of(trails) > most) return std::nullopt;
    return trails;
  }

  std::vector<Trail> covering_trails(int most) {
    std::vector<Trail> trails;
    while (count_of(trails) < most) {
      Choice choice{score_, trail_};
      weigh_shortest_ways(choice);
      if (choice.score < uncovered_worth && !trails.empty()) break;
      trails.push_back(best_ending(choice.trail));
      cover(trails.back());
    }
    return trails;
  }

 private:
  struct Choice {
    int score = 0;
    Trail trail;
  };

  /// One building that no trail passes yet outweighs all that another already does.
  static constexpr int uncovered_worth = 4096;

  /// How many ways of ending a trail are tried.
  static constexpr int endings_tried = 24;

  int worth(BuildingId id) const { return covered_[id.index()] != 0 ? 1 : uncovered_worth; }

  void enter(int node) {
    trail_.push_back(node);
    trodden_[node] = 1;
    for (const BuildingId id : frontage_of(state_, nodes_[node].at)) {
      if (passes_[id.index()]++ == 0) score_ += worth(id);
    }
  }

  void back_up() {
    const int node = trail_.back();
    trail_.pop_back();
    trodden_[node] = 0;
    for (const BuildingId id : frontage_of(state_, nodes_[node].at)) {
      if (--passes_[id.index()] == 0) score_ -= worth(id);
    }
  }

  /// Calls `at_end` for each way that the trail can go on to its end, while that returns true.
  template <class AtEnd>
  bool explore(const AtEnd& at_end) {
    bool ended = true;
    for (const int next : nodes_[trail_.back()].next) {
      if (count_of(trail_) > limit_ || next == District::none || trodden_[next] != 0) continue;
      ended = false;
      enter(next);
      const bool go_on = explore(at_end);
      back_up();
      if (!go_on) return false;
    }
    return !ended || at_end();
  }

  /// Trying the shortest way to every tile finds a building however far it is from the rest.
  void weigh_shortest_ways(Choice& best) {
    if (score_ > best.score) best = {score_, trail_};
    const int here = trail_.back();
    for (const int next : nodes_[here].next) {
      if (next == District::none || nodes_[next].parent != here) continue;
      enter(next);
      weigh_shortest_ways(best);
      back_up();
    }
  }

  Trail best_ending(const Trail& start) {
    for (std::size_t step = 1; step < start.size(); ++step) enter(start[step]);
    Choice best{-1, {}};
    int tried = 0;
    explore([&] {
      if (score_ > best.score) best = {score_, trail_};
      return ++tried < endings_tried;
    });
    while (trail_.size() > 1) back_up();
    return best.trail;
  }

  void cover(const Trail& trail) {
    back_up();
    for (const int node : trail) {
      for (const BuildingId id : frontage_of(state_, nodes_[node].at)) covered_[id.index()] = 1;
    }
    enter(0);
  }

  const State& state_;
  const std::vector<District::Node>& nodes_;
  int limit_;
  Trail trail_;
  int score_ = 0;
  std::vector<std::uint8_t> trodden_;
  std::vector<std::int16_t> passes_;
  std::vector<std::uint8_t> covered_;
};

Route route_along(const State& state, const District& district, const Planner::Trail& trail) {
  Route route;
  std::vector<bool> met(state.buildings.id_limit());
  for (std::size_t step = 0; step < trail.size(); ++step) {
    const District::Node& node = district.nodes[trail[step]];
    for (const BuildingId id : frontage_of(state, node.at)) {
      if (!met[id.index()]) route.passed.push_back(id);
      met[id.index()] = true;
    }
    if (step + 1 == trail.size()) break;
    route.path.push_back(
        headings[std::ranges::find(node.next, trail[step + 1]) - node.next.begin()]);
  }
  return route;
}

bool wins_tie(const Route& a, const Route& b) {
  if (a.path.size() != b.path.size()) return a.path.size() > b.path.size();
  return std::ranges::lexicographical_compare(a.path, b.path);
}

}  // namespace

RouteList plan_routes(const Rules& rules, const State& state, Point exit, int limit) {
  const int length = limit + rules.walking.head_start;
  const District district(rules, state, exit, length);
  Planner planner(state, district, length);
  std::optional<std::vector<Planner::Trail>> trails = planner.all_trails(rules.walking.most_routes);
  if (!trails) trails = planner.covering_trails(rules.walking.most_routes);

  RouteList list{limit, district.extent().grown_by(rules.walking.reach)};
  for (const Planner::Trail& trail : *trails) {
    list.routes.push_back(route_along(state, district, trail));
  }
  std::ranges::stable_sort(list.routes, wins_tie);
  return list;
}

const RouteList& routes_of(const Rules& rules, const State& state, Building& building, int limit) {
  const auto known = std::ranges::find(building.route_lists, limit, &RouteList::limit);
  if (known != building.route_lists.end()) return *known;
  return building.route_lists.emplace_back(plan_routes(rules, state, building.doors->exit, limit));
}

}  // namespace limes::city
