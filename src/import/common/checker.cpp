#include "import/common/checker.hpp"

#include <fmt/core.h>

namespace limes::import {

int Checker::within(std::string_view what, int value, int least, int most) {
  if (value >= least && value <= most) return value;
  note_damage(fmt::format("{} cannot be {}", what, value));
  return least;
}

std::optional<Point> Checker::point(std::string_view what, Point at, Rect map) {
  if (map.contains(at)) return at;
  if (at != Point{-1, -1}) note_damage(fmt::format("{} ({}, {}) is off the map", what, at.x, at.y));
  return std::nullopt;
}

void Checker::note_damage(std::string_view cause) {
  refuse(fmt::format("it is corrupt: {}", cause));
}

void Checker::refuse(std::string reason) {
  if (!error_) error_ = Error{std::move(reason)};
}

}  // namespace limes::import
