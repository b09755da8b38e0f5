#pragma once

#include "base/message.hpp"

namespace limes::city {

/// The check of an order that only sets a number.
inline Checked<int> free_if_within(int value, int least, int most) {
  if (value >= least && value <= most) return 0;
  return refuse(Message("city-out-of-range").number("least", least).number("most", most));
}

}  // namespace limes::city
