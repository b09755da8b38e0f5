#include <fmt/core.h>

#include <map>
#include <set>
#include <tuple>

#include "siege/text/design_text.hpp"

namespace limes::siege {
namespace {

/// Cells in reading order.
using CellSet = std::set<std::pair<int, int>>;

bool holds_all(const CellSet& cells, Rect block) {
  for (const Point at : block) {
    if (!cells.contains({at.y, at.x})) return false;
  }
  return true;
}

/// Takes out a block that has the first cell at its top left.
Rect take_block(CellSet& cells) {
  Rect block{cells.begin()->second, cells.begin()->first, 1, 1};
  while (holds_all(cells, {block.right(), block.y, 1, 1})) ++block.width;
  while (holds_all(cells, {block.x, block.bottom(), block.width, 1})) ++block.height;
  for (const Point at : block) cells.erase({at.y, at.x});
  return block;
}

/// A heading and its blocks, in lines short enough for a message or a post.
std::string lines_for(std::string line, CellSet cells) {
  constexpr std::size_t longest_line = 96;
  std::string text;
  while (!cells.empty()) {
    const Rect block = take_block(cells);
    std::string word = fmt::format(" {},{}", block.x, block.y);
    if (block != Rect::cell(block.corner())) {
      word += fmt::format(":{},{}", block.right() - 1, block.bottom() - 1);
    }
    if (line.size() + word.size() > longest_line) text += std::exchange(line, " ") + '\n';
    line += word;
  }
  return text + line + '\n';
}

std::string text_of_works(const Rules& rules, const Board& board) {
  std::map<Id<WorkKind>, CellSet> corners;
  for (const Work& work : board.works) {
    const Point at = work.footprint.corner() - board.anchor();
    if (work.bought) corners[work.kind].emplace(at.y, at.x);
  }
  std::string text;
  for (const auto& [kind, cells] : corners) text += lines_for(rules.works[kind].key, cells);
  return text;
}

std::string text_of_troops(const Rules& rules, const Board& board, const Army& army) {
  std::map<std::pair<Id<TroopKind>, std::string>, CellSet> squads;
  for (const Post& post : army.posts) {
    std::string orders;
    if (post.delay > 0) orders += fmt::format(" delay={}", post.delay);
    if (post.sally > 0) orders += fmt::format(" sally={}", post.sally);
    if (post.target) {
      const Point aim = board.works[*post.target].footprint.corner() - board.anchor();
      orders += fmt::format(" aim={},{}", aim.x, aim.y);
    }
    const Point at = post.at - board.anchor();
    squads[{army.companies[post.company].troop, orders}].emplace(at.y, at.x);
  }
  std::string text;
  for (const auto& [squad, cells] : squads) {
    text += lines_for(rules.troops[squad.first].key + squad.second, cells);
  }
  return text;
}

}  // namespace

std::string write_design(const Rules& rules, const Battle& battle, Side side) {
  const std::string troops = text_of_troops(rules, battle.board, battle.army(side));
  if (side == Side::attack) {
    const std::string retreat = battle.retreat ? fmt::format(" retreat={}", *battle.retreat) : "";
    return fmt::format("formation{}\n{}", retreat, troops);
  }
  return fmt::format("castle\n{}{}{}", text_of_works(rules, battle.board),
                     troops.empty() ? "" : "garrison\n", troops);
}

}  // namespace limes::siege
