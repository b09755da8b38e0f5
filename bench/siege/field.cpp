#include <fmt/core.h>

#include <chrono>
#include <queue>

#include "figures.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege::bench {
namespace {

struct Problem {
  Grid<Weight> weights;
  Point anchor;
};

/// The baseline, given every fair advantage: its memory is kept between calls, it tests no bounds,
/// and each cell goes on the heap once, as a single integer.
class HeapDijkstra {
 public:
  void solve(const Problem& problem) {
    const Grid<Weight>& grid = problem.weights;
    stride_ = grid.width + 2;
    weights_.assign(static_cast<std::size_t>(stride_) * (grid.height + 2), closed);
    for (int y = 0; y < grid.height; ++y) {
      std::copy_n(&grid[{0, y}], grid.width, &weights_[cell_of({0, y})]);
    }
    totals_.assign(weights_.size(), closed);
    totals_[cell_of(problem.anchor)] = 0;
    heap_.push(cell_of(problem.anchor));
    while (!heap_.empty()) {
      const auto from = static_cast<int>(heap_.top() & closed);
      heap_.pop();
      for (const Point step : eight_steps) {
        const int cell = from + step.y * stride_ + step.x;
        const std::uint64_t total = std::uint64_t{totals_[from]} + weights_[cell];
        if (total >= totals_[cell]) continue;
        totals_[cell] = static_cast<Weight>(total);
        heap_.push(total << 32 | cell);
      }
    }
  }

  Weight total(Point at) const { return totals_[cell_of(at)]; }

 private:
  int cell_of(Point at) const { return (at.y + 1) * stride_ + at.x + 1; }

  int stride_ = 0;
  std::vector<Weight> weights_;
  std::vector<Weight> totals_;
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> heap_;
};

/// The weights, troops and all, in every tenth cycle of the siege.
std::vector<Problem> moments_of(const Rules& rules, State state) {
  std::vector<Problem> moments;
  for (; !state.ending; run_cycle(rules, state)) {
    if (state.cycle % 10 != 0) continue;
    Problem& moment = moments.emplace_back(Problem{state.work_weights, state.board().anchor()});
    for (const Point at : moment.weights.bounds()) {
      moment.weights[at] += troop_weight(rules, state, at);
    }
  }
  return moments;
}

/// Corridors of one cell, dug depth first. Its walls are closed or only heavy, and some are
/// missing.
Problem maze_of(Random& random, Weight wall, int missing_percent) {
  Problem maze{Grid<Weight>(118, 118, wall), {59, 59}};
  std::vector<Point> trail{maze.anchor};
  maze.weights[maze.anchor] = 0;
  while (!trail.empty()) {
    std::vector<Point> ways;
    for (const Point step : four_steps) {
      const Point next = trail.back() + step * 2;
      if (maze.weights.contains(next) && maze.weights[next] == wall) ways.push_back(step);
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Point step = random.pick(ways);
    maze.weights[trail.back() + step] = maze.weights[trail.back() + step * 2] = 1;
    trail.push_back(trail.back() + step * 2);
  }
  for (Weight& weight : maze.weights.cells) {
    if (weight == wall && random.chance(missing_percent, 100)) weight = 1;
  }
  return maze;
}

std::vector<Problem> mazes_of(Weight wall, int missing_percent) {
  Random random(1);
  std::vector<Problem> mazes(20);
  for (Problem& maze : mazes) maze = maze_of(random, wall, missing_percent);
  return mazes;
}

void solve_field(Field& field, const Problem& problem, Method method) {
  field.restart(problem.weights);
  field.add_anchor(problem.anchor);
  field.solve(method);
}

/// Microseconds for one problem. Each takes its best of several rounds, which leaves out the
/// machine's other work; a round goes through them all, so the processor learns none by heart.
template <class Solve>
double time_of(const std::vector<Problem>& problems, Solve solve) {
  using Clock = std::chrono::steady_clock;
  std::vector<Clock::duration> best(problems.size(), Clock::duration::max());
  for (int round = 0; round < 15; ++round) {
    for (std::size_t index = 0; index < problems.size(); ++index) {
      const Clock::time_point start = Clock::now();
      solve(problems[index]);
      best[index] = std::min(best[index], Clock::now() - start);
    }
  }
  std::chrono::duration<double, std::micro> sum{};
  for (const Clock::duration each : best) sum += each;
  return sum.count() / count_of(problems);
}

bool race(std::string_view name, const std::vector<Problem>& problems, double target) {
  HeapDijkstra heap;
  Field field;
  for (const Problem& problem : problems) {
    heap.solve(problem);
    solve_field(field, problem, Method::fastest);
    for (const Point at : problem.weights.bounds()) {
      if (field.total(at).value_or(closed) == heap.total(at)) continue;
      throw std::runtime_error("the field differs from the baseline");
    }
  }
  const auto time_by = [&](Method method) {
    return time_of(problems, [&](const Problem& each) { solve_field(field, each, method); });
  };
  const double baseline = time_of(problems, [&](const Problem& each) { heap.solve(each); });
  const double fastest = time_by(Method::fastest);
  fmt::print(
      "{:<24} heap {:5.0f} µs, without vectors {:5.0f} µs, field {:5.1f} µs: {:4.1f} times\n", name,
      baseline, time_by(Method::queue), fastest, baseline / fastest);
  return baseline >= target * fastest;
}

}  // namespace

bool measure_field(const Rules& rules) {
  bool met = race("great-castle", moments_of(rules, scenario_named(rules, "great-castle")), 10);
  met &= race("maze of rock", mazes_of(closed, 0), 1);
  met &= race("maze of rock, with loops", mazes_of(closed, 5), 1);
  met &= race("maze of stone walls", mazes_of(61, 0), 1);
  return met;
}

}  // namespace limes::siege::bench
