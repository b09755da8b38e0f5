#include "city/governor/aqueducts.hpp"

#include "city/governor/blocks.hpp"
#include "city/governor/terrain.hpp"
#include "city/governor/ways.hpp"
#include "city/layout/distances.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/water.hpp"

namespace limes::city {
namespace {

// For each tile of aqueduct.
constexpr int cost_of_open_ground = 3;
constexpr int cost_of_street = 4;
constexpr int cost_of_clearing = 6;
constexpr int cost_of_lot = 16;
constexpr int cost_of_breach = 60;

constexpr int cost_of_reservoir = 40;

// For the tiles that a reservoir would pipe, of which so many points are worth one of cost.
constexpr int worth_of_town = 12;
constexpr int likely_radius = 30;
constexpr int points_per_cost = 14;

class Engineer {
 public:
  Engineer(Round& round, TypeId reservoir)
      : round_(round),
        state_(round.state),
        type_(reservoir),
        aqueduct_(round.rules.type_of(Form::aqueduct)),
        heart_(heart_of(round)),
        lines_(state_.bounds()) {}

  /// One reservoir on the shore, or one at the end of an aqueduct, or both.
  bool bring_pipes_to(Rect dry) {
    find_shores();
    if (round_.allows(aqueduct_)) survey_lines();
    const Sums unpiped(state_.bounds(), [&](Point at) { return worth_of_piping(at); });
    const Rect within = water_reach(round_.rules, state_, type_, dry);
    std::optional<Scheme> best;
    for (const Point at : within.grown_by(site_at({}).width)) {
      const Rect site = site_at(at);
      if (steps_between(site, within) > 0 || !is_open(site)) continue;
      const int worth =
          unpiped.over(water_reach(round_.rules, state_, type_, site)) / points_per_cost;
      weigh(site, worth, best);
    }
    return best && carry_out(*best);
  }

  bool build_on_shore() {
    find_shores();
    if (shores_.empty()) return false;
    const auto distance = [&](Rect site) { return steps_between(site, Rect::cell(heart_)); };
    return round_.build(type_, *std::ranges::min_element(shores_, {}, distance));
  }

 private:
  struct Scheme {
    int merit = 0;
    std::vector<Rect> reservoirs;
    std::vector<Point> aqueduct;
  };

  Rect site_at(Point corner) const {
    const BuildingType& type = round_.rules.buildings[type_];
    return {corner.x, corner.y, type.width, type.height};
  }

  bool is_open(Rect site) const {
    if (!state_.buildable().contains(site)) return false;
    for (const Point at : site) {
      if (round_.plat().zone(at) != Zone::none) return false;
    }
    return round_.is_free(site);
  }

  /// Ground that the town has, or will take the sooner for being near its heart.
  int worth_of_piping(Point at) const {
    const Tile& tile = state_.land.tiles[at];
    if (state_.caches.water[at].pipes || !can_bear_buildings(tile.terrain)) return 0;
    if (in_town(round_.plat().zone(at))) return worth_of_town;
    const int nearness = likely_radius - steps_between(at, heart_);
    return tile.meadow ? 0 : std::max(0, worth_of_town * nearness / likely_radius);
  }

  void find_shores() {
    const Sums water(state_.bounds(), [&](Point at) {
      return state_.land.tiles[at].terrain == Terrain::water ? 1 : 0;
    });
    for (const Point at : state_.buildable()) {
      const Rect site = site_at(at);
      if (water.over(site.grown_by(1)) > 0 && water.over(site) == 0 && is_open(site)) {
        shores_.push_back(site);
      }
    }
  }

  int cost_of(Point at) const {
    const Zone zone = round_.plat().zone(at);
    if (!state_.buildable().contains(at) || zone == Zone::reserved) return Lines::barred;
    if (round_.is_free(at)) {
      return zone == Zone::lot || zone == Zone::field ? cost_of_lot : cost_of_open_ground;
    }
    const Lot lot = state_.lots[at];
    const Building* building = state_.building_at(at);
    if (!building && lot == Lot{Way::road}) return cost_of_street;
    if (!round_.may_clear(at)) return Lines::barred;
    if (building) {
      return is_ornament(round_.rules.buildings[building->type]) ? cost_of_lot : Lines::barred;
    }
    if (lot.cover == Cover::wall) return cost_of_breach;
    return lot.cover == Cover::garden || lot.way == Way::plaza ? cost_of_clearing : Lines::barred;
  }

  static Point outlet(Rect reservoir, Point side) { return middle_of_side(reservoir, side) + side; }

  void start_from(Rect reservoir, int cost) {
    for (const Point side : four_steps) {
      const Point at = outlet(reservoir, side);
      if (!state_.bounds().contains(at) || cost_of(at) == Lines::barred) continue;
      lines_.start_at(at, cost + cost_of(at));
    }
  }

  void survey_lines() {
    for (const Point at : state_.buildable()) {
      if (state_.lots[at].cover == Cover::aqueduct && state_.caches.water[at].full) {
        lines_.start_at(at, 0);
      }
    }
    for (const BuildingId id : state_.caches.by_type[type_]) {
      const Rect site = state_.buildings[id].footprint;
      if (state_.caches.water[site.corner()].full) start_from(site, 0);
    }
    for (const Rect shore : shores_) start_from(shore, cost_of_reservoir);
    lines_.spread(nowhere_near, [&](Point at) { return cost_of(at); });
  }

  void weigh(Rect site, int worth, std::optional<Scheme>& best) const {
    if (touches_water(state_, site)) {
      if (!best || worth > best->merit) best = {worth, {site}};
      return;
    }
    for (const Point side : four_steps) {
      const Point end = outlet(site, side);
      if (!lines_.reaches(end)) continue;
      Scheme scheme{worth - lines_.cost_to(end), {site}};
      if (best && scheme.merit <= best->merit) continue;
      scheme.aqueduct = lines_.line_to(end);
      if (!crosses(scheme.aqueduct, site) && find_source(scheme)) best = std::move(scheme);
    }
  }

  static bool crosses(const std::vector<Point>& line, Rect site) {
    return std::ranges::any_of(line, [&](Point at) { return site.contains(at); });
  }

  /// Adds the reservoir that the aqueduct starts from, unless it starts from water that flows.
  bool find_source(Scheme& scheme) const {
    const Point start = scheme.aqueduct.front();
    if (lines_.cost_to(start) < cost_of_reservoir) return true;
    for (const Rect shore : shores_) {
      const auto feeds = [&](Point side) { return outlet(shore, side) == start; };
      if (std::ranges::none_of(four_steps, feeds) || crosses(scheme.aqueduct, shore) ||
          steps_between(shore, scheme.reservoirs.front()) == 0) {
        continue;
      }
      scheme.reservoirs.push_back(shore);
      return true;
    }
    return false;
  }

  bool carry_out(const Scheme& scheme) {
    const Rules& rules = round_.rules;
    const int cost = count_of(scheme.reservoirs) * rules.buildings[type_].cost +
                     count_of(scheme.aqueduct) * rules.buildings[aqueduct_].cost;
    // With something over for what must be cleared, since half an aqueduct is no use.
    if (!round_.affords(cost * 3 / 2, type_)) return false;
    for (const Rect site : scheme.reservoirs) round_.build(type_, site);
    for (const Point at : scheme.aqueduct) {
      const Lot lot = state_.lots[at];
      if (lot.cover == Cover::aqueduct) continue;
      if (!round_.is_free(at) && lot != Lot{Way::road}) round_.clear(Rect::cell(at));
      if (lot.way == Way::plaza) pave(round_, {at});
      round_.build(aqueduct_, Rect::cell(at));
    }
    round_.settle();
    return true;
  }

  Round& round_;
  State& state_;
  TypeId type_;
  TypeId aqueduct_;
  Point heart_;
  std::vector<Rect> shores_;
  Lines lines_;
};

}  // namespace

bool bring_pipes_to(Round& round, TypeId reservoir, Rect dry) {
  return round.affords(round.rules.buildings[reservoir].cost, reservoir) &&
         Engineer(round, reservoir).bring_pipes_to(dry);
}

bool place_on_shore(Round& round, TypeId reservoir) {
  return Engineer(round, reservoir).build_on_shore();
}

}  // namespace limes::city
