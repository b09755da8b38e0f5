#include <fmt/core.h>

#include <chrono>

#include "base/schema/json.hpp"
#include "figures.hpp"
#include "server/system/threads.hpp"

namespace limes::siege::bench {
namespace {

constexpr int sieges_to_spend = 200;

/// A scenario's castle and army. The castle of a defence is the one that wins it in the tests.
State castle_to_attack(const Rules& rules, const std::string& name) {
  State state = scenario_named(rules, name);
  const Command completion =
      state.terms.attack
          ? Command(AutoPlace{Side::attack})
          : Paste{Side::defence, testing::read_file("tests/siege/solutions/" + name + ".txt")};
  if (!obey(rules, state, completion)) throw std::runtime_error(name + " cannot be set up");
  state.terms = {name, full_means(rules, Side::attack), full_means(rules, Side::defence)};
  return state;
}

/// In turn: every troop anywhere, each company as a block anywhere, and the army as one block.
Packed<Post> random_posts(const Survey& survey, const Army& army, int number, Random& random) {
  std::vector<Point> scattered = survey.camp();
  random.shuffle(scattered);
  Grid<char> taken(survey.board().ground.width, survey.board().ground.height);
  Packed<Post> posts;
  for (int company = 0; company < count_of(army.companies); ++company) {
    const int count = army.companies[company].count;
    const auto first = scattered.begin() + count_of(posts);
    const Point muster = number % 3 == 1 ? *first : scattered.front();
    const std::vector<Point> cells = number % 3 == 0 ? std::vector(first, first + count)
                                                     : survey.formation(muster, count, taken);
    for (const Point at : cells) posts.push_back({.company = company, .at = at});
  }
  return posts;
}

Trial best_at_random(const Rules& rules, const Battle& battle, const Parallel& parallel) {
  const Survey survey(rules, battle.board, battle.defenders);
  std::vector<Trial> trials(sieges_to_spend);
  parallel(trials.size(), [&](std::size_t index) {
    const auto number = static_cast<int>(index);
    Random random(number);
    Battle placed = battle;
    placed.attackers.posts = random_posts(survey, battle.attackers, number, random);
    trials[index] = fight_trial(rules, std::move(placed));
  });
  return *std::ranges::max_element(trials, {}, &Trial::merit);
}

std::string words_of(const Trial& trial) {
  return fmt::format("{:<5} merit {:5}, lost {:3}", schema::name_of(trial.outcome), trial.merit,
                     trial.attackers_lost);
}

}  // namespace

bool measure_planner(const Rules& rules) {
  const Parallel parallel = server::thread_pool(std::nullopt);
  int better = 0;
  for (const std::string& name : ten_scenarios()) {
    const State state = castle_to_attack(rules, name);
    // The random placements are judged with the pits in place, so the planner may know them too.
    const SearchOrder order{.side = Side::defence, .sieges = sieges_to_spend};
    const Trial planned = searched(rules, state, order, parallel).findings().best.value();
    const Trial chanced = best_at_random(rules, state.battle, parallel);
    fmt::print("{:<10} planner: {}; random: {}\n", name, words_of(planned), words_of(chanced));
    if (planned.merit > chanced.merit) ++better;
  }
  fmt::print("the planner did better on {} castles of 10\n", better);
  return better >= 8;
}

bool measure_threads(const Rules& rules) {
  const State state = scenario_named(rules, "great-castle");
  std::array<double, 2> seconds{1e9, 1e9};
  std::array<std::string, 2> hashes;
  for (int round = 0; round < 2; ++round) {
    for (const int threads : {1, 2}) {
      const Parallel parallel = server::thread_pool(threads);
      const auto start = std::chrono::steady_clock::now();
      const Search search = searched(rules, state, {.side = Side::defence, .sieges = 64}, parallel);
      const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
      seconds[threads - 1] = std::min(seconds[threads - 1], took.count());
      hashes[threads - 1] = hash_of(search.findings());
    }
  }
  const double gain = seconds[0] / seconds[1];
  fmt::print("one thread {:.2f} s, answer {}\n", seconds[0], hashes[0]);
  fmt::print("two threads {:.2f} s, answer {}: {:.2f} times\n", seconds[1], hashes[1], gain);
  return hashes[0] == hashes[1] && gain >= 1.7;
}

}  // namespace limes::siege::bench
