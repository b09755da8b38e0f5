#pragma once

#include "city/blueprints/blueprint.hpp"

namespace limes::city {

/// What the plan has in mind for a tile. All from `street` on lie within a block of the town.
enum class Zone : std::uint8_t { none, reserved, field, street, yard, lot };

constexpr bool in_town(Zone zone) {
  return zone >= Zone::street;
}

/// A place that a blueprint keeps for a building of this kind, or for another of its size.
struct Slot {
  TypeId type;
  Rect area;
  BlueprintUse use = BlueprintUse::housing;
};

/// Whether a type could take a slot, were it free.
bool fits(const Rules& rules, const Slot& slot, TypeId id);

constexpr Rect moved(Rect area, Point by) {
  return {area.x + by.x, area.y + by.y, area.width, area.height};
}

/// Whether a type is there only to be looked at.
bool is_ornament(const BuildingType& type);

/// The governor's quarters, drawn out on the map.
class Plat {
 public:
  Plat(const Rules& rules, const State& state);

  void add(const Quarter& quarter);

  /// Each is read only once.
  const Blueprint& drawing(Id<StockBlueprint> id);
  Rect area_of(const Quarter& quarter);

  Zone zone(Point at) const { return zones_[at]; }

  /// Plots come four to a slot, so that they can merge. Streets have none.
  const std::vector<Slot>& slots() const { return slots_; }

  /// The quarters that make up the town, which are all but its fields.
  const std::vector<Rect>& blocks() const { return blocks_; }

 private:
  void add_plots(const std::vector<Point>& plots, TypeId type, BlueprintUse use);
  void mark(Rect area, Zone zone);

  const Rules& rules_;
  ById<StockBlueprint, std::optional<Blueprint>> drawings_;
  Grid<Zone> zones_;
  std::vector<Slot> slots_;
  std::vector<Rect> blocks_;
};

/// A quarter's pieces, where they lie on the map.
std::vector<Piece> pieces_of(const Blueprint& drawing, const Quarter& quarter);

}  // namespace limes::city
