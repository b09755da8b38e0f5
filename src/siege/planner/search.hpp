#pragma once

#include "base/parallel.hpp"
#include "siege/design/edits.hpp"
#include "siege/planner/scheme.hpp"
#include "siege/planner/trial.hpp"

namespace limes::siege {

/// S-PLAY-5: asks for the strongest attack on the castle as it stands before the first cycle.
struct SearchOrder {
  /// Who asks. The attacker's planner knows of no pit, and keeps within his means. The defender's
  /// test of his own castle knows all, and takes any army.
  Side side = Side::attack;
  std::vector<Company> army;  ///< As `AutoPlace::hire`.
  std::optional<int> sieges;  ///< The budget, where it is not the rules' own.
};
LIMES_FIELDS(SearchOrder, side, army, sieges)

/// How many of the attacks brought down the wall, gate or tower on a cell.
struct Heat {
  Point at;
  int breaches = 0;
};
LIMES_FIELDS(Heat, at, breaches)

/// What a search has found so far.
struct Findings {
  Side side = Side::attack;
  int fought = 0;
  int sieges = 0;  ///< It is done when it has fought this many.
  int taken = 0;   ///< Of those fought.
  std::vector<Heat> heat;
  std::optional<Trial> best;
  std::optional<Point> weakest_side;   ///< A step from the keep toward the best attack.
  std::optional<Point> likely_breach;  ///< The best attack's first.
  AdoptPlan plan;                      ///< The best attack; at first, the rule of thumb.
};
LIMES_FIELDS(Findings, side, fought, sieges, taken, heat, best, weakest_side, likely_breach, plan)

/// A search for the strongest attack, which goes on one batch of sieges at a time.
///
/// It is a value with its own copy of the battle: drop it to cancel, and read it at any time. All
/// choices are made between batches, so it finds the same on any number of threads.
class Search {
 public:
  static Checked<Search> start(const Rules& rules, const State& state, const SearchOrder& order);

  bool done() const { return fought_ >= sieges_; }
  void step(const Rules& rules, const Parallel& parallel);

  Findings findings() const;

  /// The castle and the best attack so far, ready to `begin`.
  const Battle& best_battle() const { return battle_; }

 private:
  struct Candidate {
    Scheme scheme;
    Trial trial;
  };

  Search(Battle battle, Side side, int sieges);
  std::vector<Candidate> next_batch(const Rules& rules, const Survey& survey);
  Packed<Post> posts_for(const Rules& rules, const Survey& survey, const Scheme& scheme) const;

  Battle battle_;
  Side side_;
  int sieges_;
  int fought_ = 0;
  int taken_ = 0;
  Random random_;
  std::vector<Candidate> leaders_;  ///< The best so far, best first.
  ById<Work, int> breaches_;
};

}  // namespace limes::siege
