#include "siege/planner/search.hpp"

#include "siege/commands.hpp"
#include "siege/design/draft.hpp"
#include "siege/planner/planner.hpp"
#include "siege/planner/variations.hpp"

namespace limes::siege {
namespace {

int strength_of(const Wing& wing) {
  int count = 0;
  for (const Squad& squad : wing.squads) count += squad.count;
  return count;
}

/// The nearest of the eight steps.
Point bearing_of(Point way) {
  return {2 * magnitude(way.x) >= magnitude(way.y) ? sign(way.x) : 0,
          2 * magnitude(way.y) >= magnitude(way.x) ? sign(way.y) : 0};
}

}  // namespace

Search::Search(Battle battle, Side side, int sieges)
    : battle_(std::move(battle)),
      side_(side),
      sieges_(sieges),
      random_(derive_seed(battle_.seed, 0)),
      breaches_(battle_.board.works.size()) {}

Checked<Search> Search::start(const Rules& rules, const State& state, const SearchOrder& order) {
  if (!state.terms.means(order.side)) return refuse("siege-not-your-side");
  const int sieges = order.sieges.value_or(rules.planner.sieges);
  if (Checked<> fits = check_between(sieges, 0, rules.planner.most_sieges); !fits) {
    return pass_on(fits);
  }

  if (order.side == Side::attack) {
    const Command place = AutoPlace{.side = Side::attack, .hire = order.army};
    if (Checked<> allowed = check(rules, state, place); !allowed) return pass_on(allowed);
    State placed = state;
    apply(rules, placed, place);
    return Search(std::move(placed.battle), order.side, sieges);
  }

  Battle battle = state.battle;
  if (!order.army.empty()) battle.attackers = {};
  const std::vector<Company> suggested = state.terms.attack.value_or(Means{}).suggested;
  Checked<std::vector<Company>> army = muster(rules, battle.attackers, order.army, suggested);
  if (!army) return pass_on(army);
  battle.attackers.companies = std::move(*army);
  post_attackers(rules, battle, std::nullopt);
  if (battle.attackers.posts.empty()) return refuse("siege-no-army");
  return Search(std::move(battle), order.side, sieges);
}

void Search::step(const Rules& rules, const Parallel& parallel) {
  if (done()) return;
  const Survey survey(rules, battle_.board, battle_.defenders);
  std::vector<Candidate> batch = next_batch(rules, survey);
  parallel(batch.size(), [&](std::size_t index) {
    Battle battle = battle_;
    battle.attackers.posts = posts_for(rules, survey, batch[index].scheme);
    batch[index].trial = fight_trial(rules, std::move(battle), side_ == Side::defence);
  });

  for (Candidate& candidate : batch) {
    ++fought_;
    if (candidate.trial.outcome == Outcome::taken) ++taken_;
    for (const Id<Work> work : candidate.trial.breaches) ++breaches_[work];
    leaders_.push_back(std::move(candidate));
  }
  std::ranges::stable_sort(leaders_, {}, [](const Candidate& each) {
    return std::pair(-each.trial.merit, each.trial.cycles);
  });
  leaders_.resize(std::min(count_of(leaders_), rules.planner.parents));
  battle_.attackers.posts = posts_for(rules, survey, leaders_.front().scheme);
}

std::vector<Search::Candidate> Search::next_batch(const Rules& rules, const Survey& survey) {
  const std::vector<Company>& companies = battle_.attackers.companies;
  const std::vector<Scheme> openings = opening_schemes(rules, survey, companies);
  std::vector<Candidate> batch;
  for (int number = fought_; number < std::min(sieges_, fought_ + rules.planner.batch); ++number) {
    if (number < count_of(openings)) {
      batch.push_back({openings[number]});
      continue;
    }
    const Scheme& parent =
        leaders_.empty() ? random_.pick(openings) : random_.pick(leaders_).scheme;
    batch.push_back({varied(rules, survey, companies, parent, random_)});
  }
  return batch;
}

Packed<Post> Search::posts_for(const Rules& rules, const Survey& survey,
                               const Scheme& scheme) const {
  const int room = most_troops - count_of(battle_.defenders.posts);
  return deploy(rules, survey, battle_.attackers.companies, scheme, room);
}

Findings Search::findings() const {
  const Board& board = battle_.board;
  Findings found{.side = side_,
                 .fought = fought_,
                 .sieges = sieges_,
                 .taken = taken_,
                 .plan = {battle_.attackers.companies, battle_.attackers.posts}};
  for (const Id<Work> work : breaches_.ids()) {
    if (breaches_[work] == 0) continue;
    for (const Point at : board.works[work].footprint) found.heat.push_back({at, breaches_[work]});
  }
  if (leaders_.empty()) return found;

  const Candidate& best = leaders_.front();
  found.best = best.trial;
  const Wing& main_wing = *std::ranges::max_element(best.scheme, {}, strength_of);
  if (!best.trial.breaches.empty()) {
    found.likely_breach = board.works[best.trial.breaches.front()].footprint.centre();
  }
  found.weakest_side = bearing_of(found.likely_breach.value_or(main_wing.muster) - board.anchor());
  return found;
}

}  // namespace limes::siege
