#include "base/noise.hpp"

namespace limes {
namespace {

constexpr int unit = 256;

/// Where a cell falls on a lattice: the line before it, and the eased way to the next, of `unit`.
struct Between {
  int line;
  int fraction;
};

Between locate(int cell, int lines, int cells) {
  const int position = scaled(cell, lines * unit, cells);
  const int rest = wrapped(position, unit);
  return {(position - rest) / unit, rest * rest * (3 * unit - 2 * rest) / (unit * unit)};
}

int blend(int from, int to, int fraction) {
  return from + (to - from) * fraction / unit;
}

int layer_at(Seed seed, int wavelength, int period_x, Point cell) {
  // A repeating pattern stretches its waves so that a whole number of them fit.
  const int waves = period_x > 0 ? std::max(1, period_x / wavelength) : 0;
  const Between across =
      waves > 0 ? locate(cell.x, waves, period_x) : locate(cell.x, 1, wavelength);
  const Between down = locate(cell.y, 1, wavelength);

  const auto along_row = [&](int row) {
    const Seed row_seed = derive_seed(seed, row);
    const auto height = [&](int column) {
      const Seed drawn = derive_seed(row_seed, waves > 0 ? wrapped(column, waves) : column);
      return static_cast<int>(drawn & Noise::most);
    };
    return blend(height(across.line), height(across.line + 1), across.fraction);
  };
  return blend(along_row(down.line), along_row(down.line + 1), down.fraction);
}

}  // namespace

int Noise::at(Point cell) const {
  int sum = 0;
  int weights = 0;
  for (int layer = 0; layer < layers; ++layer) {
    const int weight = 1 << (layers - layer);
    const int length = std::max(1, wavelength >> layer);
    sum += weight * layer_at(derive_seed(seed, layer), length, period_x, cell);
    weights += weight;
  }
  return weights == 0 ? 0 : sum / weights;
}

}  // namespace limes
