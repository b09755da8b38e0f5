#include "siege/field/sheet.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <array>
#include <bit>

#include "siege/rules.hpp"

// Only the functions so marked use AVX2, and they run only on a processor that has it.
#define LIMES_AVX2 __attribute__((target("avx2")))
#define LIMES_AVX2_INLINE __attribute__((target("avx2"), always_inline)) inline

namespace limes::siege {
namespace {

/// A bit for each vector of a row.
using Blocks = std::uint64_t;

constexpr Blocks blocks_between(int first_cell, int last_cell) {
  return (Blocks{2} << (last_cell / lanes)) - (Blocks{1} << (first_cell / lanes));
}

constexpr Blocks with_neighbours(Blocks blocks) {
  return blocks | blocks << 1 | blocks >> 1;
}

LIMES_AVX2_INLINE __m256i load(const Weight* cells) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
}

/// A sum that would overflow becomes `closed`.
LIMES_AVX2_INLINE __m256i add_weights(__m256i totals, __m256i weights) {
  const __m256i room = _mm256_xor_si256(weights, _mm256_set1_epi32(-1));
  return _mm256_add_epi32(_mm256_min_epu32(totals, room), weights);
}

LIMES_AVX2_INLINE unsigned top_bits(__m256i cells) {
  return _mm256_movemask_ps(_mm256_castsi256_ps(cells));
}

LIMES_AVX2_INLINE unsigned lanes_that_differ(__m256i a, __m256i b) {
  return top_bits(_mm256_cmpeq_epi32(a, b)) ^ 0xFFU;
}

/// Lowers the totals row by row, downward and then upward, until none can be lowered.
///
/// A row takes its totals from the three cells above or below, eight cells at a time. That settles
/// nearly everything, because a diagonal step is as good as a straight one. The few cells that gain
/// from their own row are then found by vector, and lowered one by one. A block is looked at only
/// when something beside it has changed.
class Sweeper {
 public:
  explicit Sweeper(const Sheet& sheet) : sheet_(sheet) {}

  /// Sweeps within a window, outward from a row. False when the rounds were too few.
  LIMES_AVX2 bool settle(Rect window, int first_row, int rounds) {
    left_ = window.x / lanes * lanes;
    right_ = divide_up(window.right(), lanes) * lanes;
    window_ = blocks_between(left_, right_ - 1);
    for (int y = window.y; y < window.bottom(); ++y) due(y) = {window_, window_, window_};

    for (int round = 0; round < rounds; ++round) {
      for (int y = round == 0 ? first_row : window.y; y < window.bottom(); ++y) {
        sweep_row(y, -1, due(y).above);
      }
      Blocks unsettled = 0;
      for (int y = window.bottom() - 1; y >= window.y; --y) sweep_row(y, 1, due(y).below);
      for (int y = window.y; y < window.bottom(); ++y) unsettled |= due(y).above;
      if (unsettled == 0) return true;
    }
    return false;
  }

  /// The sums above would take a saturated total for none, and only the largest numbers can be so.
  LIMES_AVX2 bool may_have_saturated() const {
    const __m256i one = _mm256_set1_epi32(1);
    __m256i seen = _mm256_setzero_si256();
    for (int cell = 0; cell < sheet_.rows * sheet_.stride; cell += lanes) {
      // Adding 1 turns `closed` into 0.
      seen = _mm256_or_si256(seen, _mm256_add_epi32(load(sheet_.totals + cell), one));
      seen = _mm256_or_si256(seen, _mm256_add_epi32(load(sheet_.weights + cell), one));
    }
    return top_bits(seen) != 0;
  }

 private:
  /// The blocks of a row that have yet to look in each direction.
  struct Due {
    Blocks above = 0;
    Blocks below = 0;
    Blocks along = 0;
  };

  Due& due(int y) { return due_[y + 1]; }

  LIMES_AVX2_INLINE void sweep_row(int y, int toward, Blocks& blocks) {
    if (blocks == 0) return;
    const Weight* weights = sheet_.weights + y * sheet_.stride;
    Weight* totals = sheet_.totals + y * sheet_.stride;
    Blocks changed = look_across(weights, totals, totals + toward * sheet_.stride, blocks);
    changed |= look_along(weights, totals, (with_neighbours(changed) | due(y).along) & window_);
    blocks = 0;
    due(y).along = 0;
    due(y + 1).above |= with_neighbours(changed) & window_;
    due(y - 1).below |= with_neighbours(changed) & window_;
  }

  LIMES_AVX2_INLINE static Blocks look_across(const Weight* weights, Weight* totals,
                                              const Weight* other_row, Blocks blocks) {
    Blocks changed = 0;
    for (; blocks != 0; blocks &= blocks - 1) {
      const std::ptrdiff_t block = std::countr_zero(blocks);
      const std::ptrdiff_t x = block * lanes;
      const __m256i corners = _mm256_min_epu32(load(other_row + x - 1), load(other_row + x + 1));
      const __m256i least = _mm256_min_epu32(corners, load(other_row + x));
      const __m256i before = load(totals + x);
      const __m256i after = _mm256_min_epu32(before, add_weights(least, load(weights + x)));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(totals + x), after);
      changed |= Blocks{lanes_that_differ(before, after) != 0} << block;
    }
    return changed;
  }

  LIMES_AVX2_INLINE Blocks look_along(const Weight* weights, Weight* totals, Blocks blocks) const {
    Blocks changed = 0;
    for (; blocks != 0; blocks &= blocks - 1) {
      const int x = std::countr_zero(blocks) * lanes;
      const __m256i least = _mm256_min_epu32(load(totals + x - 1), load(totals + x + 1));
      const __m256i before = load(totals + x);
      const __m256i after = _mm256_min_epu32(before, add_weights(least, load(weights + x)));
      for (unsigned gains = lanes_that_differ(before, after); gains != 0; gains &= gains - 1) {
        changed |= run_from(weights, totals, x + std::countr_zero(gains));
      }
    }
    return changed;
  }

  /// Lowers a cell from the lesser of those beside it, and then those beyond it while they gain.
  Blocks run_from(const Weight* weights, Weight* totals, int start) const {
    const int step = totals[start - 1] < totals[start + 1] ? 1 : -1;
    const int end = step > 0 ? right_ : left_ - 1;
    std::uint64_t total = totals[start - step];
    int x = start;
    for (; x != end; x += step) {
      total += weights[x];
      if (total >= totals[x]) break;
      totals[x] = static_cast<Weight>(total);
    }
    if (x == start) return 0;
    return blocks_between(std::min(start, x - step), std::max(start, x - step));
  }

  Sheet sheet_;
  int left_ = 0;
  int right_ = 0;
  Blocks window_ = 0;
  std::array<Due, longest_side + 2> due_{};
};

/// Each turn of a way between up and down takes half a round, so a maze would take hundreds.
constexpr int most_rounds = 12;

/// The windows that are settled before the whole, by their reach from the anchors. What changes
/// near the keep changes all beyond it, so it pays to have that right first.
constexpr std::array window_reaches{14, 28};
constexpr int rounds_for_a_window = 3;

}  // namespace

bool has_vectors() {
  return __builtin_cpu_supports("avx2") != 0;
}

bool solve_by_sweeps(const Sheet& sheet, const std::vector<Point>& anchors) {
  if (!has_vectors()) return false;
  Rect core;
  for (const Point anchor : anchors) core = covering(core, Rect::cell(anchor));

  const Rect whole{0, 0, sheet.stride, sheet.rows};
  Sweeper sweeper(sheet);
  for (const int reach : window_reaches) {
    const Rect window = core.grown_by(reach).clipped_to(whole);
    if (2 * window.width * window.height > whole.width * whole.height) break;
    sweeper.settle(window, core.y, rounds_for_a_window);
  }
  return sweeper.settle(whole, core.y, most_rounds) && !sweeper.may_have_saturated();
}

}  // namespace limes::siege

#else

bool limes::siege::has_vectors() {
  return false;
}

bool limes::siege::solve_by_sweeps(const Sheet& /*sheet*/, const std::vector<Point>& /*anchors*/) {
  return false;
}

#endif
