#include "city/governor/plat.hpp"

namespace limes::city {

bool is_ornament(const BuildingType& type) {
  return type.posts == 0 && type.hazard_free && type.appeal.value > 0;
}

bool fits(const Rules& rules, const Slot& slot, TypeId id) {
  const BuildingType& type = rules.buildings[id];
  const BuildingType& meant = rules.buildings[slot.type];
  if (slot.area.width != type.width || slot.area.height != type.height) return false;
  if (meant.posts == 0) return slot.type == id;
  if (meant.waterwork != type.waterwork) return false;
  if (type.width == 1) return true;
  const auto serves_houses = [](Role role) {
    return role == Role::none || role == Role::market || role == Role::barracks;
  };
  return meant.role == type.role || (serves_houses(meant.role) && serves_houses(type.role));
}

std::vector<Piece> pieces_of(const Blueprint& drawing, const Quarter& quarter) {
  std::vector<Piece> pieces = turned(drawing, quarter.turns).pieces;
  for (Piece& piece : pieces) piece.footprint = moved(piece.footprint, quarter.at);
  return pieces;
}

Plat::Plat(const Rules& rules, const State& state)
    : rules_(rules),
      drawings_(rules.blueprints.size()),
      zones_(state.bounds().width, state.bounds().height) {
  for (const Rect block : state.governor.reserved) mark(block, Zone::reserved);
  for (const Quarter& quarter : state.governor.quarters) add(quarter);
}

const Blueprint& Plat::drawing(Id<StockBlueprint> id) {
  std::optional<Blueprint>& known = drawings_[id];
  if (!known) known = read_blueprint(rules_, rules_.blueprints[id].text).value();
  return *known;
}

Rect Plat::area_of(const Quarter& quarter) {
  const Blueprint& drawn = drawing(quarter.blueprint);
  Rect area{quarter.at.x, quarter.at.y, drawn.width, drawn.height};
  if (quarter.turns % 2 != 0) std::swap(area.width, area.height);
  return area;
}

void Plat::add(const Quarter& quarter) {
  const BlueprintUse use = rules_.blueprints[quarter.blueprint].use;
  const bool rural = use == BlueprintUse::farming;
  if (!rural) {
    blocks_.push_back(area_of(quarter));
    mark(blocks_.back(), Zone::yard);
  }
  std::vector<Point> plots;
  for (const Piece& piece : pieces_of(drawing(quarter.blueprint), quarter)) {
    if (!zones_.bounds().contains(piece.footprint)) continue;
    const BuildingType& type = rules_.buildings[piece.type];
    if (type.form == Form::road) {
      if (!rural) mark(piece.footprint, Zone::street);
      continue;
    }
    if (type.form == Form::plot) {
      plots.push_back(piece.footprint.corner());
    } else {
      slots_.push_back({piece.type, piece.footprint, use});
    }
    if (!is_ornament(type)) mark(piece.footprint, rural ? Zone::field : Zone::lot);
  }
  add_plots(plots, rules_.type_of(Form::plot), use);
}

void Plat::add_plots(const std::vector<Point>& plots, TypeId type, BlueprintUse use) {
  std::vector<Point> left = plots;
  std::ranges::sort(left, {}, [](Point at) { return std::pair{at.y, at.x}; });
  while (!left.empty()) {
    Rect square{left.front().x, left.front().y, 2, 2};
    const auto within = [&](Point at) { return square.contains(at); };
    if (std::ranges::count_if(left, within) < 4) square = Rect::cell(square.corner());
    std::erase_if(left, within);
    slots_.push_back({type, square, use});
  }
}

void Plat::mark(Rect area, Zone zone) {
  for (const Point at : area.clipped_to(zones_.bounds())) {
    if (zones_[at] != Zone::reserved) zones_[at] = zone;
  }
}

}  // namespace limes::city
