#include "empire/ai/land/sites.hpp"

#include "empire/land/yields.hpp"

namespace limes::empire::ai {
namespace {

constexpr int furthest_walk = 9;  // Steps from our nearest city.
constexpr int furthest_voyage = 24;
constexpr int least_site_worth = 62;
constexpr int river_site_worth = 14;
constexpr int rare_resource_worth = 16;

class Surveyor {
 public:
  explicit Surveyor(Council& council)
      : council_(council), view_(council.view), spoken_for_(view_.shape()), worths_(view_.shape()) {
    for (const SeenCity& city : council.rival_cities) reserve(city.at);
    for (const CityId id : view_.me().cities) reserve(view_.city(id)->at);
    for (const UnitId id : council.units(Role::settler)) {
      if (!view_.unit(id)->route.empty()) reserve(view_.unit(id)->route.back());
    }
  }

  bool is_free(Point at) const {
    return !spoken_for_[at] && view_.explored(at) && view_.terrain(at).is_land() &&
           view_.terrain(at).allows_cities && !view_.is_foreign(at);
  }

  int worth_of_site(Point site) {
    int worth = view_.has_fresh_water(site) ? river_site_worth : 0;
    for (const Point at : view_.shape().within(site, work_radius)) {
      if (spoken_for_[at]) continue;
      if (!worths_[at]) worths_[at] = worth_of_tile(at);
      worth += *worths_[at];
    }
    return worth;
  }

  bool is_in_reach(Point site) {
    const std::optional<Point> home = council_.nearest_city(site);
    if (!home) return true;
    const int steps = view_.shape().steps(*home, site);
    if (steps > furthest_voyage) return false;
    if (council_.atlas.joined(*home, site)) return steps <= furthest_walk;
    return std::ranges::any_of(council_.atlas.seas_at(site),
                               [&](Region sea) { return std::ranges::count(our_seas(), sea) > 0; });
  }

 private:
  /// Cities stand just outside each other's work areas.
  void reserve(Point centre) {
    for (const Point at : view_.shape().within(centre, work_radius)) spoken_for_[at] = true;
  }

  int worth_of_tile(Point at) const {
    if (!view_.explored(at) || view_.is_foreign(at)) return 0;
    const Rules& rules = view_.rules();
    const Tile tile = view_.tile(at);
    const bool rare = tile.resource && rules.resources[*tile.resource].kind != ResourceKind::bonus;
    const int worth =
        worth_of(rules, tile_yield(rules, view_.me(), tile)) + (rare ? rare_resource_worth : 0);
    return view_.terrain(at).is_land() ? worth : worth / 2;
  }

  const std::vector<Region>& our_seas() {
    if (seas_) return *seas_;
    seas_.emplace();
    if (!council_.can_build_ships()) return *seas_;
    for (const CityId id : view_.me().cities) {
      for (const Region sea : council_.atlas.seas_at(view_.city(id)->at)) seas_->push_back(sea);
    }
    return *seas_;
  }

  Council& council_;
  const View& view_;
  TileMap<bool> spoken_for_;
  TileMap<std::optional<int>> worths_;
  std::optional<std::vector<Region>> seas_;
};

}  // namespace

std::vector<Site> good_sites(Council& council) {
  Surveyor surveyor(council);
  std::vector<Site> sites;
  for (const Point at : council.view.shape().all_tiles()) {
    if (!surveyor.is_free(at) || !surveyor.is_in_reach(at)) continue;
    const int worth = surveyor.worth_of_site(at);
    if (worth >= least_site_worth || council.city_count() == 0) sites.push_back({at, worth});
  }
  return sites;
}

}  // namespace limes::empire::ai
