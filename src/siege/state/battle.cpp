#include "siege/state/battle.hpp"

#include <limits>

namespace limes::siege {
namespace {

/// Lays a battle out piece by piece, to find what does not fit.
class BattleChecker {
 public:
  BattleChecker(const Rules& rules, const Board& board, Faults& faults)
      : rules_(rules),
        board_(board),
        faults_(faults),
        cells_(board.ground.width, board.ground.height) {}

  void check_work(const Work& work) {
    if (!faults_.expect(rules_.works.contains(work.kind), work.kind, "is no kind of work")) return;
    const bool tower = rules_.works[work.kind].form == WorkForm::tower;
    const int strongest = std::numeric_limits<int>::max() / 2 / rules_.field.blow;
    faults_.within(work.strength, 1,
                   tower ? strongest : std::min(strongest, rules_.field.tower_weight - 2));
    if (!faults_.expect(lies_on(board_, work.footprint), work.footprint, "is off the board")) {
      return;
    }
    if (rules_.works[work.kind].form == WorkForm::oil) return;
    for (const Point at : work.footprint) {
      const bool free = !cells_[at].kind && !board_.keep.contains(at);
      if (!faults_.expect(free, work.footprint, "overlaps the keep or another work")) return;
      cells_[at].kind = work.kind;
    }
  }

  void check_army(const Army& army, Side side) {
    std::vector<int> unposted;
    for (const Company& company : army.companies) {
      check_company(rules_, company, faults_);
      unposted.push_back(std::max(company.count, 0));
    }
    for (const Post& post : army.posts) {
      if (faults_.within(post.company, 0, count_of(unposted) - 1)) {
        faults_.expect(--unposted[post.company] >= 0, post.company, "has more posts than troops");
      }
      check_post(post, side);
    }
  }

 private:
  struct Cell {
    std::optional<Id<WorkKind>> kind;
    bool manned = false;
  };

  void check_post(const Post& post, Side side) {
    faults_.within(post.delay, 0, longest_siege);
    faults_.within(post.sally, 0, longest_side);
    faults_.expect(!post.target || board_.works.contains(*post.target), post.target, "is no work");
    const bool ground = board_.can_enter(post.at) && post.at != board_.anchor();
    if (!faults_.expect(ground, post.at, "is not a place where a troop can start")) return;

    Cell& cell = cells_[post.at];
    const bool room = !cell.kind || rules_.works[*cell.kind].is_trap() ||
                      (side == Side::defence && rules_.works[*cell.kind].platform);
    faults_.expect(room, post.at, "is on a work that does not hold him");
    faults_.expect(!cell.manned, post.at, "is another troop's place");
    cell.manned = true;
  }

  const Rules& rules_;
  const Board& board_;
  Faults& faults_;
  Grid<Cell> cells_;
};

}  // namespace

void check_company(const Rules& rules, const Company& company, Faults& faults) {
  faults.expect(rules.troops.contains(company.troop), company.troop, "is no kind of troop");
  faults.within(company.count, 0, most_troops);
  faults.within(company.percent, 1, most_percent);
}

void check_battle(const Rules& rules, const Battle& battle, Faults& faults) {
  const Board& board = battle.board;
  if (!faults.within(board.ground.width, 1, longest_side) ||
      !faults.within(board.ground.height, 1, longest_side) ||
      !faults.expect(lies_on(board, board.keep), board.keep, "is off the board")) {
    return;
  }
  for (const std::optional<Rect>* part : {&board.zone, &board.camp}) {
    if (*part) faults.expect(lies_on(board, **part), **part, "is off the board");
  }
  if (battle.retreat) faults.within(*battle.retreat, 1, 100);
  const int posts = count_of(battle.attackers.posts) + count_of(battle.defenders.posts);
  faults.expect(posts <= most_troops, battle.attackers.posts,
                "and the defenders' are more than " + std::to_string(most_troops));

  BattleChecker checker(rules, board, faults);
  for (const Work& work : board.works) checker.check_work(work);
  checker.check_army(battle.attackers, Side::attack);
  checker.check_army(battle.defenders, Side::defence);
}

}  // namespace limes::siege
