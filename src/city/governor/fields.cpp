#include "city/governor/fields.hpp"

#include "city/governor/terrain.hpp"
#include "city/governor/ways.hpp"

namespace limes::city {
namespace {

constexpr int green_belt = 4;
constexpr int least_farms = 3;

// In steps along a road.
constexpr int worth_of_farm = 22;
constexpr int cost_of_crowding = 10;

struct Holding {
  Quarter quarter;
  Point gateway;
  int merit = 0;
};

class FieldSurveyor {
 public:
  explicit FieldSurveyor(Round& round)
      : round_(round),
        lanes_(possible_lanes(round)),
        area_(lanes_.extent().grown_by(green_belt).clipped_to(round.state.buildable())),
        taken_(area_, [&](Point at) { return is_open(at) ? 0 : 1; }),
        soil_(area_, [&](Point at) { return round.state.land.tiles[at].meadow ? 1 : 0; }) {}

  void try_everywhere(Id<StockBlueprint> id, int turns) {
    std::vector<Point> lane;
    std::vector<Rect> farms;
    for (const Piece& piece : pieces_of(round_.plat().drawing(id), {id, {}, turns})) {
      const BuildingType& type = round_.rules.buildings[piece.type];
      if (type.form == Form::road) lane.push_back(piece.footprint.corner());
      if (type.role == Role::farm) farms.push_back(piece.footprint);
    }
    if (lane.empty()) return;
    const Rect size = round_.plat().area_of({id, {}, turns});
    for (const Point at :
         Rect{area_.x, area_.y, area_.width - size.width + 1, area_.height - size.height + 1}) {
      const Rect holding{at.x, at.y, size.width, size.height};
      if (soil_.over(holding) == 0 || !is_within_a_walk(lane, at)) continue;
      const int fertile = fertile_among(farms, at);
      if (fertile < least_farms) continue;
      const Point gateway = std::min(lane.front() + at, lane.back() + at, [&](Point a, Point b) {
        return lanes_.cost_to(a) < lanes_.cost_to(b);
      });
      const int merit =
          worth_of_farm * fertile - lanes_.cost_to(gateway) - crowding_at(round_, holding);
      if (best_ && merit <= best_->merit) continue;
      if (!cuts_across(gateway, holding)) best_ = {{id, at, turns}, gateway, merit};
    }
  }

  bool lay_best(TypeId farm) {
    if (!best_) return false;
    std::vector<Point> line = lanes_.line_to(best_->gateway);
    for (const Piece& piece :
         pieces_of(round_.plat().drawing(best_->quarter.blueprint), best_->quarter)) {
      if (round_.rules.buildings[piece.type].form == Form::road) {
        line.push_back(piece.footprint.corner());
      }
    }
    const int cost = cost_of_paving(round_, line) + round_.rules.buildings[farm].cost;
    if (!round_.affords(cost, farm) || !pave(round_, line)) return false;
    round_.plan(best_->quarter);
    round_.settle();
    return true;
  }

 private:
  bool is_open(Point at) const {
    return round_.plat().zone(at) == Zone::none && round_.is_free(at);
  }

  bool is_within_a_walk(const std::vector<Point>& lane, Point corner) const {
    return std::ranges::all_of(lane, [&](Point at) {
      return lanes_.reaches(at + corner) && round_.plat().zone(at + corner) == Zone::none &&
             round_.state.lots[at + corner].cover != Cover::wall;
    });
  }

  int fertile_among(const std::vector<Rect>& farms, Point corner) const {
    return static_cast<int>(std::ranges::count_if(farms, [&](Rect farm) {
      const Rect site = moved(farm, corner);
      return taken_.over(site) == 0 && soil_.over(site) > 0;
    }));
  }

  /// Whether a new road to the gateway would run over the fields themselves.
  bool cuts_across(Point gateway, Rect holding) const {
    return std::ranges::any_of(lanes_.line_to(gateway), [&](Point at) {
      return at != gateway && holding.contains(at) && round_.state.lots[at].way == Way::none;
    });
  }

  Round& round_;
  Lines lanes_;
  Rect area_;
  Sums taken_;
  Sums soil_;
  std::optional<Holding> best_;
};

}  // namespace

int crowding_at(Round& round, Rect site) {
  int nearest = green_belt;
  for (const Rect block : round.plat().blocks()) {
    nearest = std::min(nearest, steps_between(block, site));
  }
  return cost_of_crowding * (green_belt - nearest);
}

bool add_fields(Round& round, TypeId farm) {
  FieldSurveyor surveyor(round);
  for (const Id<StockBlueprint> id : round.rules.blueprints.ids()) {
    const StockBlueprint& stock = round.rules.blueprints[id];
    if (!stock.planned || stock.use != BlueprintUse::farming) continue;
    for (int turns = 0; turns < 4; ++turns) surveyor.try_everywhere(id, turns);
  }
  return surveyor.lay_best(farm);
}

}  // namespace limes::city
