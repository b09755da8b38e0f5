#include "empire/ai/goals.hpp"
#include "empire/cities/founding.hpp"
#include "empire/land/yields.hpp"

namespace limes::empire::ai {
namespace {

constexpr int furthest_site = 9;  // Steps from our nearest city.

constexpr int least_site_worth = 62;
constexpr int worth_per_step = 7;
constexpr int river_site_worth = 14;
constexpr int rare_resource_worth = 16;

struct Site {
  Point at;
  int worth = 0;
};

/// Known land that is not foreign, and that can be walked to from our cities or, with none, our
/// units.
std::vector<Point> land_in_reach(const View& view) {
  TileMap<bool> seen(view.shape());
  std::vector<Point> land;
  for (const CityId id : view.me().cities) land.push_back(view.city(id)->at);
  if (land.empty()) {
    for (const UnitId id : view.my_units()) land.push_back(view.unit(id)->at);
  }
  std::size_t done = 0;
  for (int step = 0; step < furthest_site; ++step) {
    for (const std::size_t known = land.size(); done < known; ++done) {
      for (const Point next : view.shape().neighbours(land[done])) {
        if (std::exchange(seen[next], true) || !view.explored(next)) continue;
        if (view.terrain(next).is_land() && !view.is_foreign(next)) land.push_back(next);
      }
    }
  }
  return land;
}

int tile_worth(const View& view, Point at) {
  if (!view.explored(at) || view.is_foreign(at)) return 0;
  const Tile tile = view.tile(at);
  const Yield yield = tile_yield(view.rules(), view.me(), tile);
  const bool rare =
      tile.resource && view.rules().resources[*tile.resource].kind != ResourceKind::bonus;
  const int worth = worth_of(view.rules(), yield) + (rare ? rare_resource_worth : 0);
  return view.terrain(at).is_land() ? worth : worth / 2;
}

std::vector<Site> good_sites(const Council& council) {
  const View& view = council.view;
  std::vector<Point> centres;
  for (const SeenCity& city : view.known_cities()) centres.push_back(city.at);
  for (const UnitId id : council.units(Role::settler)) {
    if (!view.unit(id)->route.empty()) centres.push_back(view.unit(id)->route.back());
  }

  TileMap<bool> worked(view.shape());
  for (const Point centre : centres) {
    for (const Point at : view.shape().within(centre, work_radius)) worked[at] = true;
  }

  std::vector<Site> sites;
  for (const Point site : land_in_reach(view)) {
    if (worked[site] || !view.terrain(site).allows_cities) continue;
    int worth = view.has_fresh_water(site) ? river_site_worth : 0;
    for (const Point at : view.shape().within(site, work_radius)) {
      if (!worked[at]) worth += tile_worth(view, at);
    }
    if (worth >= least_site_worth || view.me().cities.empty()) sites.push_back({site, worth});
  }
  return sites;
}

void send_settler(const Council& council, UnitId settler) {
  const View& view = council.view;
  const Point from = view.unit(settler)->at;
  if (view.me().cities.empty() && check_site(view, from) && council.order(FoundCity{settler}))
    return;

  const std::vector<Point> threats = council.threats();
  std::vector<Site> sites = good_sites(council);
  std::erase_if(sites, [&](const Site& site) {
    return view.rival_at(site.at) || council.is_near(threats, site.at, 2);
  });
  // Standing on a site is worth a good deal, or a settler would chase each new discovery.
  const auto appeal = [&](const Site& site) {
    const int steps = site.at == from ? -4 : view.shape().steps(from, site.at);
    return site.worth - worth_per_step * steps;
  };
  const auto best = std::ranges::max_element(sites, {}, appeal);
  if (best == sites.end()) {
    const bool usable =
        view.shape().distance(from, council.nearest_city(from).value_or(from)) > work_radius;
    if (usable && check_site(view, from)) council.order(FoundCity{settler});
    return;
  }
  if (best->at != from && !council.order(Move{{settler}, best->at})) return;
  if (view.unit(settler)->at == best->at && view.check(FoundCity{settler}))
    council.order(FoundCity{settler});
}

}  // namespace

bool has_room_to_settle(const Council& council) {
  return !good_sites(council).empty();
}

void settle(const Council& council) {
  for (const UnitId settler : council.idle_units(Role::settler)) send_settler(council, settler);
}

}  // namespace limes::empire::ai
