#pragma once

#include <concepts>
#include <cstdint>

namespace limes {

constexpr int magnitude(int value) {
  return value < 0 ? -value : value;
}

constexpr int sign(int value) {
  if (value == 0) return 0;
  return value < 0 ? -1 : 1;
}

/// The remainder in 0 … divisor − 1, for negative values too.
constexpr int wrapped(int value, int divisor) {
  const int rest = value % divisor;
  return rest < 0 ? rest + divisor : rest;
}

/// For a dividend of 0 or more.
template <std::integral T>
constexpr T divide_up(T dividend, T divisor) {
  return (dividend + divisor - 1) / divisor;
}

/// For a dividend of 0 or more. A half rounds up.
template <std::integral T>
constexpr T divide_nearest(T dividend, T divisor) {
  return (dividend + divisor / 2) / divisor;
}

/// value · times / over, rounded toward zero, with no overflow on the way.
constexpr int scaled(int value, int times, int over) {
  return static_cast<int>(std::int64_t{value} * times / over);
}

/// The part as a percentage of the whole, or 0 of nothing.
constexpr int percent(int part, int whole) {
  return whole == 0 ? 0 : scaled(part, 100, whole);
}

template <class Container>
constexpr int count_of(const Container& items) {
  return static_cast<int>(items.size());
}

}  // namespace limes
