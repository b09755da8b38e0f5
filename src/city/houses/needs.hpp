#pragma once

#include "city/state/state.hpp"

/// C-HOUSE-2, 3: what a house has, against what a level asks.
namespace limes::city {

/// A number for each Need.
class Amounts {
 public:
  static constexpr std::size_t count = static_cast<std::size_t>(Need::room) + 1;

  int& operator[](Need need) { return values_[static_cast<std::size_t>(need)]; }
  int operator[](Need need) const { return values_[static_cast<std::size_t>(need)]; }

  bool covers(const Amounts& asked) const {
    return std::ranges::equal(values_, asked.values_, std::greater_equal<>{});
  }

 private:
  std::array<int, count> values_{};
};

Commons commons_of(const Rules& rules, const State& state);

/// Its `room` is the side that it has now.
Amounts supplies_of(const Rules& rules, const State& state, const Commons& commons,
                    const Building& home);

/// The same, with the room that it could take for the next level.
Amounts prospects_of(const Rules& rules, const State& state, const Commons& commons,
                     const Building& home);

/// What a house must have, besides its wares, to stay at its level.
Amounts asked_to_stay(const Rules& rules, const House& house);

/// The same to rise to the next, which there must be.
Amounts asked_to_rise(const Rules& rules, const House& house);

bool holds_wares(const House& house, const HouseLevel& level);

std::optional<LevelId> next_level(const Rules& rules, const House& house);

}  // namespace limes::city
