#include "city/commands/governing.hpp"

namespace limes::city {
namespace {

/// The parts of each block that lie outside the hole.
std::vector<Rect> blocks_without(const std::vector<Rect>& blocks, Rect hole) {
  std::vector<Rect> left;
  for (const Rect block : blocks) {
    const Rect cut = hole.clipped_to(block);
    if (cut.empty()) {
      left.push_back(block);
      continue;
    }
    left.push_back({block.x, block.y, block.width, cut.y - block.y});
    left.push_back({block.x, cut.y, cut.x - block.x, cut.height});
    left.push_back({cut.right(), cut.y, block.right() - cut.right(), cut.height});
    left.push_back({block.x, cut.bottom(), block.width, block.bottom() - cut.bottom()});
  }
  std::erase_if(left, [](Rect block) { return block.empty(); });
  return left;
}

}  // namespace

Checked<int> check_one(const Rules& rules, const State& /*state*/, const AppointGovernor& order) {
  if (!rules.focuses.contains(order.focus)) return refuse("city-unknown-focus");
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const AppointGovernor& order) {
  state.governor.focus = order.focus;
  state.governor.doing = Message("city-governor-surveying");
  state.governor.next_round = 0;
}

Checked<int> check_one(const Rules& /*rules*/, const State& state, const TakeOver& /*order*/) {
  if (!state.governor.focus) return refuse("city-no-governor");
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const TakeOver& /*order*/) {
  state.governor.focus.reset();
}

Checked<int> check_one(const Rules& /*rules*/, const State& state, const ReserveGround& order) {
  if (!state.bounds().contains(order.from) || !state.bounds().contains(order.to)) {
    return refuse("city-off-map");
  }
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const ReserveGround& order) {
  Governor& governor = state.governor;
  const Rect block = Rect::spanning(order.from, order.to);
  governor.reserved = blocks_without(governor.reserved, block);
  if (order.reserved) governor.reserved.push_back(block);
  governor.next_round = 0;
}

}  // namespace limes::city
