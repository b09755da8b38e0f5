#pragma once

#include <map>

#include "city/state/building.hpp"

/// The caches that let a carter learn in a few steps who wants his load, and who is nearest.
namespace limes::city {

/// A bit for each good.
class GoodMask {
 public:
  static constexpr std::size_t most_goods = 32;

  static GoodMask of(GoodId good) {
    GoodMask mask;
    mask.add(good);
    return mask;
  }

  void add(GoodId good) { bits_ |= 1U << good.index(); }
  bool contains(GoodId good) const { return (bits_ >> good.index() & 1U) != 0; }
  bool overlaps(GoodMask other) const { return (bits_ & other.bits_) != 0; }
  bool empty() const { return bits_ == 0; }
  friend bool operator==(GoodMask, GoodMask) = default;

 private:
  std::uint32_t bits_ = 0;
};

/// A building that carts come to: a store or a workshop. Its staff is left out of account.
struct Depot {
  Role role = Role::none;
  GoodMask wants;   ///< It has room for a load of these, and no order against them.
  GoodMask offers;  ///< It holds a load of these.
};

/// All the buildings of one role, and for depots their sums by good.
struct Guild {
  using ByGood = std::array<int, GoodMask::most_goods>;

  std::vector<BuildingId> members;  ///< In build order.
  ByGood wanting{};                 ///< How many of them.
  ByGood held{};                    ///< In units.
  ByGood spare{};                   ///< Held by those that are not getting it.
};

/// The depots within some distance of a tile, nearest first. The first built wins a tie.
struct Survey {
  int radius = 0;
  bool complete = false;  ///< There are no more at any distance.
  std::vector<BuildingId> depots;
};

struct Supply {
  std::array<Guild, role_count> guilds;
  std::vector<Depot> depots;      ///< By the building's id.
  std::map<int, Survey> surveys;  ///< By footing and tile.

  Guild& of(Role role) { return guilds[static_cast<std::size_t>(role)]; }
  const Guild& of(Role role) const { return guilds[static_cast<std::size_t>(role)]; }
};

}  // namespace limes::city
