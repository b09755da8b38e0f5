#include "import/caesar3/formats/empire.hpp"

#include <fmt/core.h>

#include "import/common/checker.hpp"

namespace limes::import::caesar3 {
namespace {

namespace role {
constexpr int player = 1;
constexpr int partner = 2;
constexpr int later_partner = 3;
}  // namespace role

constexpr int route_count = 20;

PartnerRecord saved_partner(const Pieces& save, Bytes city, Checker& check) {
  PartnerRecord partner{.name = city.u8(3),
                        .route = check.within("a trade route", city.u8(4), 0, route_count - 1),
                        .by_sea = city.u8(48) != 0,
                        .open = city.u8(5) != 0,
                        .cost = check.count("the price of a route", city.i16(38))};
  for (int good = 1; good < good_slots; ++good) {
    const int offset = 4 * (good_slots * partner.route + good);
    const int quota = check.within("a trade quota", save[Piece::quotas].i32(offset), 0, 1000);
    if (city.u8(6 + good) != 0) partner.buys[good] = quota;
    if (city.u8(22 + good) != 0) partner.sells[good] = quota;
    partner.traded[good] = std::clamp(save[Piece::traded].i32(offset), 0, quota);
  }
  return partner;
}

/// A layout is a list of objects: cities, the lines of routes, and decoration.
namespace object {
constexpr int length = 64;
constexpr int per_layout = 200;
constexpr int city = 1;
constexpr int sea_route = 5;
}  // namespace object

/// Each step has a mask of goods, the greatest first.
int quota_in_layout(Bytes city, int good) {
  for (int mask = 0; mask < count_of(quota_steps); ++mask) {
    if ((city.u16(52 + 2 * mask) >> good & 1) != 0) return quota_steps.rbegin()[mask];
  }
  return 0;
}

/// 1 for each good in a list of their numbers.
ByGood goods_listed(Bytes city, int offset, int length, Checker& check) {
  ByGood listed{};
  for (int slot = 0; slot < length; ++slot) {
    listed[check.within("a traded good", city.u8(offset + slot), 0, good_slots - 1)] = 1;
  }
  return listed;
}

PartnerRecord partner_in_layout(Bytes city, Checker& check) {
  PartnerRecord partner{.name = city.u8(25),
                        .route = check.within("a trade route", city.u8(26), 0, route_count - 1),
                        .open = city.u8(27) != 0,
                        .cost = check.count("the price of a route", city.i16(28)),
                        .buys = goods_listed(city, 42, 8, check),
                        .sells = goods_listed(city, 30, 10, check)};
  for (int good = 0; good < good_slots; ++good) {
    const int quota = good == 0 ? 0 : quota_in_layout(city, good);
    partner.buys[good] *= quota;
    partner.sells[good] *= quota;
  }
  return partner;
}

}  // namespace

Result<EmpireRecord> read_saved_empire(const Pieces& save) {
  constexpr int city_count = 41;
  Checker check;
  EmpireRecord empire;
  for (int number = 0; number < city_count; ++number) {
    const Bytes city = save[Piece::empire_cities].record(number, 66);
    if (city.u8(0) == 0) continue;
    const int its_role = city.u8(2);
    if (its_role == role::player) empire.produces = city.row<std::uint8_t, good_slots>(22);
    if (its_role == role::partner) empire.partners.push_back(saved_partner(save, city, check));
    if (its_role == role::later_partner) ++empire.later_partners;
  }
  return check.verdict(std::move(empire));
}

Result<EmpireRecord> read_empire_layout(std::string_view file, int layout) {
  constexpr int header = 1280;
  constexpr int layout_count = 40;
  constexpr std::size_t size = header + layout_count * object::per_layout * object::length;
  if (file.size() != size) {
    return fail(fmt::format("it is {}: it should have {} bytes, and has {}",
                            file.size() < size ? "truncated" : "too long", size, file.size()));
  }
  if (layout < 0 || layout >= layout_count) return fail(fmt::format("it has no layout {}", layout));

  Checker check;
  EmpireRecord empire;
  std::array<bool, 256> by_sea{};
  const Bytes objects(file.substr(header));
  for (int number = 0; number < object::per_layout; ++number) {
    const Bytes thing = objects.record(layout * object::per_layout + number, object::length);
    if (thing.u8(1) == 0) continue;
    if (thing.u8(0) == object::sea_route) by_sea[thing.u8(26)] = true;
    if (thing.u8(0) != object::city) continue;
    const int its_role = thing.u8(24);
    if (its_role == role::player) empire.produces = goods_listed(thing, 30, 10, check);
    if (its_role == role::partner) empire.partners.push_back(partner_in_layout(thing, check));
    if (its_role == role::later_partner) ++empire.later_partners;
  }
  for (PartnerRecord& partner : empire.partners) partner.by_sea = by_sea[partner.route];
  return check.verdict(std::move(empire));
}

}  // namespace limes::import::caesar3
