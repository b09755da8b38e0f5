#include "siege/cycle/ranks.hpp"

namespace limes::siege {

Ranks::Ranks(const State& state, Side side)
    : row_words_(divide_up(state.contents.width, word_bits)),
      held_(static_cast<std::size_t>(row_words_) * state.contents.height) {
  Point least{longest_side, longest_side};
  Point most{-1, -1};
  for (const Troop& troop : state.troops) {
    if (troop.side != side || !troop.alive()) continue;
    const Point at = troop.at;
    held_[at.y * row_words_ + at.x / word_bits] |= std::uint64_t{1} << at.x % word_bits;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  if (most.x >= 0) extent_ = Rect::spanning(least, most);

  order_.reserve(state.troops.size());
  for (int y = extent_.y; y < extent_.bottom(); ++y) {
    for (int x = next_in_row(y, 0); x != nobody; x = next_in_row(y, x + 1)) {
      order_.push_back(*state.contents[{x, y}].troop);
    }
  }
}

}  // namespace limes::siege
