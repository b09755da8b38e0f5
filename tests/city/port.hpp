#pragma once

#include "town.hpp"

namespace limes::city {

/// `plain`, with a river from edge to edge along rows 13 to 17, a fishing ground in it, a crag and
/// a wood north of the highway's end, and two partners: Capua by land and Ostia by sea. Both buy 15
/// loads of pottery a year and sell 15 of clay.
Scenario riverside(const Rules& rules);

/// A town for tests of goods. What is three tiles deep fits between the highway and the river, or
/// north of the highway from row 7.
struct Port : Town {
  static constexpr int capua = 0;
  static constexpr int ostia = 1;

  explicit Port(const Rules& base = quiet_rules()) : Town(base, riverside(base)) {}

  /// Builds with its south side on the highway, and gives its north tile.
  Point build_north(std::string_view key, int x);

  /// Staffs all that stands.
  void open_for_work();

  void order_store(Point tile, std::string_view key, StoreOrder new_order);
};

}  // namespace limes::city
