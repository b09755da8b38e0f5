#include "city/walkers/routes.hpp"

#include "city/layout/layout.hpp"
#include "city/walkers/district.hpp"

namespace limes::city {
namespace {

/// Grows and shrinks one trail through a district, keeping count of what it passes.
class Planner {
 public:
  Planner(const State& state, District& district, int limit)
      : district_(district),
        at_exit_(frontage_of(state, district[0].at)),
        limit_(limit),
        trodden_(district.size()),
        passes_(state.buildings.id_limit()),
        covered_(state.buildings.id_limit()) {
    nodes_.reserve(limit + 1);
    nodes_.push_back(0);
    trodden_[0] = 1;
    for (const BuildingId id : at_exit_) passes_[id.index()] = 1;
  }

  /// None when there are more than `most`.
  std::optional<std::vector<Route>> all_routes(int most) {
    if (district_.dead_ends() > most) return std::nullopt;
    std::vector<Path> paths;
    explore([&] {
      paths.push_back(trail_);
      return count_of(paths) <= most;
    });
    if (count_of(paths) > most) return std::nullopt;
    std::vector<Route> routes(paths.size());
    std::ranges::transform(paths, routes.begin(),
                           [&](Path& path) { return route_along(std::move(path)); });
    return routes;
  }

  std::vector<Route> covering_routes(int most) {
    meetings_.reserve(district_.size());
    meetings_.push_back({});
    note_meetings(0, 0);
    std::vector<Route> routes;
    while (count_of(routes) < most) {
      const Meeting& best = best_meeting();
      if (best.score < uncovered_worth && !routes.empty()) break;
      routes.push_back(route_along(best_ending(district_.shortest_way_to(best.node))));
      for (const BuildingId id : routes.back().passed) covered_[id.index()] = 1;
    }
    return routes;
  }

 private:
  /// Where one of the shortest ways from the exit first passes a building.
  struct Meeting {
    BuildingId building;
    int node = 0;
    int before = 0;  ///< The last meeting on the way here. The first of all stands for the exit.
    int score = 0;
  };

  /// One building that no route passes yet outweighs all that another already does.
  static constexpr int uncovered_worth = 4096;

  /// How many ways of ending a trail are tried.
  static constexpr int endings_tried = 24;

  int worth(BuildingId id) const { return covered_[id.index()] != 0 ? 1 : uncovered_worth; }

  void step(Heading heading) {
    const auto way = static_cast<std::size_t>(heading);
    const int from = nodes_.back();
    trail_.push_back(heading);
    nodes_.push_back(district_[from].next[way]);
    trodden_[nodes_.back()] = 1;
    for (const BuildingId id : district_.met_by_step(from, way)) {
      if (passes_[id.index()]++ == 0) score_ += worth(id);
    }
  }

  void back_up() {
    trodden_[nodes_.back()] = 0;
    nodes_.pop_back();
    for (const BuildingId id :
         district_.met_by_step(nodes_.back(), static_cast<std::size_t>(trail_.back()))) {
      if (--passes_[id.index()] == 0) score_ -= worth(id);
    }
    trail_.pop_back();
  }

  /// Calls `at_end` for each way that the trail can go on to its end, while that returns true.
  template <class AtEnd>
  bool explore(const AtEnd& at_end) {
    if (count_of(trail_) == limit_) return at_end();
    bool ended = true;
    const std::array<int, 4>& next = district_[nodes_.back()].next;
    for (std::size_t way = 0; way < next.size(); ++way) {
      if (next[way] == District::none || trodden_[next[way]] != 0) continue;
      ended = false;
      step(headings[way]);
      const bool go_on = explore(at_end);
      back_up();
      if (!go_on) return false;
    }
    return !ended || at_end();
  }

  /// Trying the shortest way to every tile finds a building however far it is from the rest.
  void note_meetings(int here, int before) {
    for (const int next : district_[here].next) {
      if (next <= here || district_[next].parent != here) continue;
      const int first = count_of(meetings_);
      int last = before;
      for (const BuildingId id :
           district_.met_by_step(here, static_cast<std::size_t>(district_[next].came_by))) {
        if (std::exchange(passes_[id.index()], 1) != 0) continue;
        meetings_.push_back({id, next, last});
        last = count_of(meetings_) - 1;
      }
      if (district_[next].leads_on) note_meetings(next, last);
      for (int met = first; met <= last; ++met) passes_[meetings_[met].building.index()] = 0;
    }
  }

  const Meeting& best_meeting() {
    const Meeting* best = &meetings_.front();
    for (Meeting& meeting : std::span(meetings_).subspan(1)) {
      meeting.score = meetings_[meeting.before].score + worth(meeting.building);
      if (meeting.score > best->score) best = &meeting;
    }
    return *best;
  }

  Path best_ending(Path start) {
    if (count_of(start) == limit_) return start;
    for (const Heading heading : start) step(heading);
    int best_score = -1;
    int tried = 0;
    explore([&] {
      if (score_ > best_score) start = trail_;
      best_score = std::max(best_score, score_);
      return ++tried < endings_tried;
    });
    while (!trail_.empty()) back_up();
    return start;
  }

  Route route_along(Path path) {
    passed_ = at_exit_;
    int node = 0;
    for (const Heading heading : path) {
      const auto way = static_cast<std::size_t>(heading);
      for (const BuildingId id : district_.met_by_step(node, way)) {
        if (std::exchange(passes_[id.index()], 1) == 0) passed_.push_back(id);
      }
      node = district_[node].next[way];
    }
    for (const BuildingId id : std::span(passed_).subspan(at_exit_.size())) passes_[id.index()] = 0;
    return {std::move(path), passed_};
  }

  District& district_;
  const std::vector<BuildingId>& at_exit_;
  int limit_;
  Path trail_;
  std::vector<int> nodes_;
  int score_ = 0;  ///< Of what the trail passes beyond the exit's own frontage.
  std::vector<std::uint8_t> trodden_;
  std::vector<std::uint8_t> passes_;
  std::vector<std::uint8_t> covered_;
  std::vector<Meeting> meetings_;
  std::vector<BuildingId> passed_;
};

bool wins_tie(const Route& a, const Route& b) {
  if (a.path.size() != b.path.size()) return a.path.size() > b.path.size();
  return std::ranges::lexicographical_compare(a.path, b.path);
}

}  // namespace

RouteList plan_routes(const Rules& rules, const State& state, Point exit, int limit) {
  const int length = limit + rules.walking.head_start;
  District district(rules, state, exit, length);
  Planner planner(state, district, length);
  std::optional<std::vector<Route>> routes = planner.all_routes(rules.walking.most_routes);
  if (!routes) routes = planner.covering_routes(rules.walking.most_routes);

  RouteList list{limit, district.extent().grown_by(rules.walking.reach), std::move(*routes)};
  std::ranges::stable_sort(list.routes, wins_tie);
  return list;
}

const RouteList& routes_of(const Rules& rules, const State& state, Building& building, int limit) {
  const auto known = std::ranges::find(building.route_lists, limit, &RouteList::limit);
  if (known != building.route_lists.end()) return *known;
  return building.route_lists.emplace_back(plan_routes(rules, state, building.doors->exit, limit));
}

}  // namespace limes::city
