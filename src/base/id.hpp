#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace limes {

/// Names one `T` of a Table or a Pool. Where there may be none, use `std::optional<Id<T>>`.
template <class T>
struct Id {
  std::int32_t value = -1;

  static constexpr Id at(std::size_t index) { return {static_cast<std::int32_t>(index)}; }
  constexpr std::size_t index() const { return static_cast<std::size_t>(value); }

  friend constexpr auto operator<=>(Id, Id) = default;
};

/// The ids 0 to count − 1, for a range-for.
template <class T>
class IdRange {
 public:
  struct Iterator {
    Id<T> id;

    constexpr Id<T> operator*() const { return id; }
    constexpr void operator++() { ++id.value; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  explicit constexpr IdRange(std::size_t count) : end_(Id<T>::at(count)) {}

  constexpr Iterator begin() const { return {Id<T>{0}}; }
  constexpr Iterator end() const { return {end_}; }

 private:
  Id<T> end_;
};

}  // namespace limes
