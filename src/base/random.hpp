#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/describe.hpp"
#include "base/maths.hpp"

namespace limes {

using Seed = std::int64_t;

/// The seed of an independent stream, such as one city's or one siege's.
Seed derive_seed(Seed seed, std::int64_t stream);

/// The game's generator (xoshiro128**). It is part of the state, and the same on any compiler.
/// Draw once to a statement: C++ leaves the order of arguments and operands open.
class Random {
 public:
  Random() : Random(0) {}
  explicit Random(Seed seed);

  /// Uniform over 0 … limit − 1.
  int below(int limit);

  /// Uniform over least … most.
  int between(int least, int most) { return least + below(most - least + 1); }

  bool chance(int times, int out_of) { return below(out_of) < times; }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[static_cast<std::size_t>(below(count_of(items)))];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
    }
  }

  const char* after_reading() const;

 private:
  std::uint32_t next();

  // Saved under this name.
  std::array<std::uint32_t, 4> words{};
  BOOST_DESCRIBE_CLASS(Random, (), (), (), (words))
};

}  // namespace limes
