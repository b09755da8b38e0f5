#include "empire/ai/goals.hpp"
#include "empire/ai/war/war.hpp"

// A party that has booked a passage walks to a port, ships are called there, and they sail together
// once there is room for enough of the party. It books again each turn until it is ashore.
namespace limes::empire::ai {
namespace {

constexpr int least_landing_party = 6;

std::vector<UnitId> ships_at(const Council& council, Point at) {
  std::vector<UnitId> ships = council.units(Role::ship);
  std::erase_if(ships, [&](UnitId id) { return council.view.unit(id)->at != at; });
  return ships;
}

int room_in(const Council& council, const std::vector<UnitId>& ships) {
  int room = 0;
  for (const UnitId ship : ships) room += council.type_of(ship).capacity;
  return room;
}

void sail_on(Council& council, const Booking& booking) {
  const View& view = council.view;
  const std::vector<UnitId> ships = ships_at(council, booking.party.at);
  const std::optional<Region> sea = council.atlas.region(booking.party.at);
  if (ships.empty() || !sea || !view.unit(ships.front())->route.empty()) return;
  const std::optional<Atlas::Beach> beach = council.atlas.beach(*sea, booking.goal);
  if (!beach) return;

  const auto has_arrived = [&] {
    return view.shape().steps(view.unit(ships.front())->at, beach->shore) == 1;
  };
  if (!has_arrived()) council.order(Move{ships, beach->berth});
  if (has_arrived()) council.order(Move{booking.party.units, beach->shore});
}

void call_ships(Council& council, const Atlas::Crossing& crossing, int berths) {
  const View& view = council.view;
  std::vector<UnitId> free;
  for (const UnitId id : council.units(Role::ship)) {
    const Unit& ship = *view.unit(id);
    const bool on_call = ship.activity != Activity::going && !has_cargo(view, id);
    if (Council::destination(ship) == crossing.port) {
      berths -= council.type_of(id).capacity;
    } else if (on_call && std::ranges::count(council.atlas.seas_at(ship.at), crossing.sea) > 0) {
      free.push_back(id);
    }
  }
  for (const UnitId ship : free) {
    if (berths > 0 && council.order(Move{{ship}, crossing.port})) {
      berths -= council.type_of(ship).capacity;
    }
  }
  if (berths > 0) council.sea_short_of_ships = crossing.sea;
}

void embark(Council& council, const Booking& booking) {
  const std::optional<Atlas::Crossing> crossing =
      council.atlas.crossing(booking.party.at, booking.goal);
  if (!crossing) return;

  std::vector<UnitId> party = booking.party.units;
  const int berths = std::min(count_of(party), least_landing_party);
  if (booking.party.at != crossing->port) {
    council.order(Move{party, crossing->port});
    return call_ships(council, *crossing, berths);
  }
  std::vector<UnitId> ships = ships_at(council, crossing->port);
  if (room_in(council, ships) < berths) return call_ships(council, *crossing, berths);

  while (room_in(council, ships) - council.type_of(ships.back()).capacity >= count_of(party)) {
    ships.pop_back();
  }
  party.resize(std::min(count_of(party), room_in(council, ships)));
  ships.insert(ships.end(), party.begin(), party.end());
  council.order(Move{ships, crossing->beach.berth});
}

}  // namespace

void sail(Council& council) {
  for (Booking booking : council.bookings) {
    // An earlier party's ship may have carried these off with it.
    std::erase_if(booking.party.units, [&](UnitId id) {
      return council.view.unit(id) == nullptr || council.view.unit(id)->at != booking.party.at;
    });
    if (booking.party.units.empty()) continue;
    if (council.is_afloat(booking.party.at)) {
      sail_on(council, booking);
    } else {
      embark(council, booking);
    }
  }
}

}  // namespace limes::empire::ai
