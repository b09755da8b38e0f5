#include "empire/ai/goals.hpp"
#include "empire/ai/land/sites.hpp"
#include "empire/units/route.hpp"

namespace limes::empire::ai {
namespace {

constexpr int worth_per_step = 9;
constexpr int crossing_in_steps = 6;
constexpr int standing_in_steps = 4;
constexpr int settler_patience = 10;  // Turns.

std::optional<Point> choose_site(Council& council, Point from) {
  const View& view = council.view;
  std::vector<Site> sites = good_sites(council);
  std::erase_if(sites, [&](const Site& site) {
    const bool booked = std::ranges::any_of(council.bookings, [&](const Booking& booking) {
      return view.shape().distance(booking.goal, site.at) <= work_radius;
    });
    return booked || view.rival_at(site.at) ||
           is_near(view, council.threats, site.at, danger_steps);
  });
  const auto appeal = [&](const Site& site) {
    // Standing on a site is worth a good deal, or a settler would chase each new discovery.
    int steps = site.at == from ? -standing_in_steps : view.shape().steps(from, site.at);
    if (!council.atlas.joined(from, site.at)) steps += crossing_in_steps;
    return site.worth - worth_per_step * steps;
  };
  const auto best = std::ranges::max_element(sites, {}, appeal);
  if (best == sites.end()) return std::nullopt;
  return best->at;
}

/// With no good site left, any will do that crowds no city. Failing that, it waits for a while.
void make_do(Council& council, UnitId settler) {
  const Point at = council.view.unit(settler)->at;
  if (council.city_count() == 0) {
    const std::optional<Route> way = find_frontier(council.view, party_of(council.view, {settler}));
    if (way && !way->empty()) council.order(Move{{settler}, way->back()});
    return;
  }
  const Point home = *council.nearest_city(at);
  if (council.view.shape().distance(at, home) > work_radius && council.order(FoundCity{settler})) {
    return;
  }
  if (at != home) {
    council.send({at, {settler}}, home);
  } else if (council.every(settler_patience, settler.value) && council.threats.empty()) {
    council.order(Disband{settler});
  }
}

/// A defender on the settler's tile, unless it is a city's only one.
std::optional<UnitId> escort_at(const Council& council, Point at) {
  std::vector<const Unit*> guards = council.view.units_at(at);
  std::erase_if(guards, [&](const Unit* unit) {
    return council.role(*unit) != Role::defender || unit->moves == 0 || !unit->route.empty();
  });
  const int kept = council.view.city_at(at) != nullptr ? 1 : 0;
  if (count_of(guards) <= kept) return std::nullopt;
  return guards.back()->id;
}

void send_settler(Council& council, UnitId settler) {
  const View& view = council.view;
  if (view.me().cities.empty() && council.order(FoundCity{settler})) return;

  const Point from = view.unit(settler)->at;
  const std::optional<Point> site = choose_site(council, from);
  if (!site) return make_do(council, settler);
  Stack party{from, {settler}};
  const std::optional<UnitId> escort = escort_at(council, from);
  if (escort && council.atlas.joined(from, *site)) party.units.push_back(*escort);
  council.send(party, *site);
  if (view.unit(settler)->at == site && view.check(FoundCity{settler})) {
    council.order(FoundCity{settler});
  }
}

}  // namespace

void settle(Council& council) {
  for (const UnitId settler : council.idle_units(Role::settler)) send_settler(council, settler);
}

}  // namespace limes::empire::ai
