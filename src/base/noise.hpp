#pragma once

#include "base/geometry.hpp"
#include "base/random.hpp"

namespace limes {

/// Smooth hills and hollows for making maps, in integers. A pure function of the place.
struct Noise {
  static constexpr int most = 1023;

  Seed seed = 0;
  int wavelength = 16;  ///< Cells from crest to crest in the broadest layer.
  int layers = 3;       ///< Each has half the wavelength and half the height of the one before.
  int period_x = 0;     ///< The pattern repeats after this many cells; 0 for never.

  /// 0 … most, and mostly near the middle.
  int at(Point cell) const;
};

}  // namespace limes
