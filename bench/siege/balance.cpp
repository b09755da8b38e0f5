#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "base/schema/json.hpp"
#include "castles.hpp"
#include "server/system/threads.hpp"
#include "siege/text/design_text.hpp"

namespace limes::siege::bench {
namespace {

constexpr int army_trials = 192;
constexpr int castle_trials = 960;
constexpr int trials_at_once = 8;
constexpr int plans_kept = 6;
constexpr int searches = 2;

struct Plan {
  Genes genes;
  Battle battle;
  Trial trial;
  int worth = std::numeric_limits<int>::min();  ///< To the side whose plan it is.
};

using Maker = std::function<std::optional<State>(const Genes&)>;

Genes mutated(Genes genes, int changes, Random& random) {
  for (int done = 0; done < changes; ++done) {
    const int gene = random.below(count_of(genes));
    genes[gene] = random.chance(1, 3) ? 0 : random.between(1, most_gene);
  }
  return genes;
}

Genes crossed(Genes genes, const Genes& other, Random& random) {
  for (std::size_t gene = 0; gene < genes.size(); ++gene) {
    if (random.chance(1, 2)) genes[gene] = other[gene];
  }
  return genes;
}

/// A child of two of the best plans so far, or with none to go by, a plan made by chance.
Genes next_genes(const std::vector<Plan>& parents, std::size_t count, Random& random) {
  if (parents.empty()) return mutated(Genes(count), static_cast<int>(count), random);
  const Genes& mother = random.pick(parents).genes;
  const Genes& father = random.pick(parents).genes;
  Genes child = crossed(mother, father, random);
  const int changes = random.between(1, 3);
  return mutated(std::move(child), changes, random);
}

void try_out(const Rules& rules, Side side, const Maker& make, std::vector<Plan>& batch) {
  static const Parallel parallel = server::thread_pool(std::nullopt);
  parallel(batch.size(), [&](std::size_t index) {
    Plan& plan = batch[index];
    std::optional<State> state = make(plan.genes);
    if (!state) return;
    plan.battle = std::move(state->battle);
    plan.trial = fight_trial(rules, plan.battle);
    plan.worth = side == Side::attack ? plan.trial.merit : -plan.trial.merit;
  });
}

/// Tries every value of each gene in turn, so that no kind of troop or work is left untried.
Plan polished(const Rules& rules, Side side, const Maker& make, Plan best) {
  for (std::size_t gene = 0; gene < best.genes.size(); ++gene) {
    std::vector<Plan> batch(most_gene + 1, {.genes = best.genes});
    for (int value = 0; value <= most_gene; ++value) batch[value].genes[gene] = value;
    try_out(rules, side, make, batch);
    for (Plan& plan : batch) {
      if (plan.worth > best.worth) best = std::move(plan);
    }
  }
  return best;
}

/// Spends a quarter of its trials on chance, and the rest on breeding from the best few. A single
/// line of descent would keep whatever kind of tower it happened to begin with.
Plan breed(const Rules& rules, Side side, std::size_t genes, int trials, const Maker& make,
           Seed seed) {
  Random random(seed);
  const std::vector<Plan> nobody;
  std::vector<Plan> best;
  for (int done = 0; done < trials; done += trials_at_once) {
    std::vector<Plan> batch(trials_at_once);
    for (Plan& plan : batch) {
      plan.genes = next_genes(done < trials / 4 ? nobody : best, genes, random);
    }
    try_out(rules, side, make, batch);
    for (Plan& plan : batch) {
      const bool known = std::ranges::count(best, plan.worth, &Plan::worth) > 0;
      if (!known) best.push_back(std::move(plan));
    }
    std::ranges::stable_sort(best, std::greater{}, &Plan::worth);
    best.resize(std::min(count_of(best), plans_kept));
  }
  return best.front();
}

/// Even so a search settles on one sort of plan, so there are several, each from its own start.
Plan climb(const Rules& rules, Side side, std::size_t genes, int trials, const Maker& make) {
  Plan best;
  for (Seed seed = 1; seed <= searches; ++seed) {
    Plan plan = breed(rules, side, genes, trials, make, seed);
    if (plan.worth > best.worth) best = std::move(plan);
  }
  return polished(rules, side, make, std::move(best));
}

/// The best mix of troops by rule of thumb, and then the planner's best placing of it.
Plan best_attack(const Rules& rules, const State& scenario) {
  const Means& means = *scenario.terms.attack;
  const auto make = [&](const Genes& genes) -> std::optional<State> {
    State state = scenario;
    const auto army = army_of(rules, means, Side::attack, means.budget.value(), genes);
    if (army.empty() || !obey(rules, state, AutoPlace{Side::attack, army})) return std::nullopt;
    return state;
  };
  Plan plan = climb(rules, Side::attack, means.troops.size(), army_trials, make);

  State seen = begin(rules, plan.battle, {.defence = Means{}});
  const SearchOrder order{.side = Side::defence, .sieges = army_trials};
  const Search search = searched(rules, seen, order, server::thread_pool(std::nullopt));
  plan.battle = search.best_battle();
  plan.trial = search.findings().best.value();
  return plan;
}

Plan best_castle(const Rules& rules, const State& scenario) {
  return climb(rules, Side::defence, castle_genes(*scenario.terms.defence), castle_trials,
               [&](const Genes& genes) { return castle_of(rules, scenario, genes); });
}

using Counts = std::map<std::string, int>;

Counts counts_in(const Rules& rules, const Battle& battle, Side side) {
  Counts counts;
  for (const Post& post : battle.army(side).posts) {
    ++counts[rules.troops[battle.army(side).companies[post.company].troop].key];
  }
  for (const Work& work : battle.board.works) {
    if (side == Side::defence && work.bought) ++counts[rules.works[work.kind].key];
  }
  return counts;
}

void print_plan(const Rules& rules, const std::string& name, const Plan& plan, Side side) {
  fmt::print("{:<10} {:<5} merit {:5}:", name, schema::name_of(plan.trial.outcome),
             plan.trial.merit);
  for (const auto& [key, count] : counts_in(rules, plan.battle, side)) {
    fmt::print(" {} {}", count, key);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

/// S-WORK-2: the best castle of the largest towers, and of any garrison, for the same money.
bool towers_alone_lose(const Rules& rules, State scenario, const Plan& mixed) {
  const WorkKind& largest = *std::ranges::max_element(rules.works, {}, [](const WorkKind& kind) {
    return kind.form == WorkForm::tower ? kind.size : 0;
  });
  scenario.terms.defence->works = {rules.works.id_of(largest)};
  const Plan towers = best_castle(rules, scenario);
  print_plan(rules, "  towers", towers, Side::defence);
  return towers.trial.outcome == Outcome::taken && mixed.trial.outcome == Outcome::held;
}

}  // namespace

bool measure_balance(const Rules& rules) {
  const std::filesystem::path folder = "build/best-plans";
  std::filesystem::create_directories(folder);
  Counts used;
  bool towers_lose = false;
  for (const std::string& name : ten_scenarios()) {
    const State scenario = scenario_named(rules, name);
    const Side side = scenario.terms.attack ? Side::attack : Side::defence;
    const Plan plan = (side == Side::attack ? best_attack : best_castle)(rules, scenario);
    print_plan(rules, name, plan, side);
    std::ofstream(folder / (name + ".txt")) << write_design(rules, plan.battle, side);
    used.merge(counts_in(rules, plan.battle, side));
    if (name == "defence-3") towers_lose = towers_alone_lose(rules, scenario, plan);
  }

  std::string unused;
  for (const TroopKind& kind : rules.troops) {
    if (!used.contains(kind.key)) unused += ' ' + kind.key;
  }
  for (const Id<WorkKind> kind : full_means(rules, Side::defence).works) {
    if (!used.contains(rules.works[kind].key)) unused += ' ' + rules.works[kind].key;
  }
  fmt::print("S-WORK-2 {}\n", towers_lose ? "holds" : "fails");
  fmt::print("in no best plan:{}\n", unused.empty() ? " none" : unused);
  return towers_lose && unused.empty();
}

}  // namespace limes::siege::bench
