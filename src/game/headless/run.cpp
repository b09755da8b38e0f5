#include "game/headless/run.hpp"

#include "game/commands.hpp"
#include "game/save.hpp"
#include "game/turns.hpp"

namespace limes::game {
namespace {

class Runner {
 public:
  Runner(Game& game, const RunOptions& options, const Parallel& parallel, const Progress& progress)
      : game_(game), options_(options), parallel_(parallel), progress_(progress) {}

  Result<> run() {
    if (options_.months && !game_.city) return fail("only a city runs by months; use --turns");
    if (game_.empire) return run_empire();
    return game_.city ? run_city() : run_siege();
  }

 private:
  Result<> run_empire() {
    const int turns_left = game_.rules.empire.calendar.turn_limit - game_.empire->turn;
    return repeat(
        options_.turns, turns_left, [&] { return game_.empire->winner.has_value(); },
        [&] { play_round(); });
  }

  Result<> run_city() {
    const city::TimeRules time = game_.rules.city.time;
    const std::optional<int> years = options_.turns ? options_.turns : game_.city->goals.years;
    if (!options_.months && !years) return fail("this city has no time limit; give --months");
    const int months = options_.months ? *options_.months : *years * time.months_per_year;

    if (options_.automatic && !game_.city->governor.focus) {
      give(CityOrder{.command = city::AppointGovernor{game_.rules.city.governing.focus}});
    }
    const bool to_the_end = !options_.months && !options_.turns;
    const auto ended = [&] { return to_the_end && game_.city->outcome; };
    return repeat(months, months, ended, [&] {
      for (int day = 0; day < time.days_per_month; ++day) {
        give(CityOrder{.command = city::PassTime{time.ticks_per_day}});
      }
    });
  }

  Result<> run_siege() {
    for (const siege::Side side : {siege::Side::defence, siege::Side::attack}) {
      const bool unplanned = game_.siege->battle.army(side).posts.empty();
      if (options_.automatic && unplanned) give(SiegeOrder{siege::AutoPlace{.side = side}});
    }
    return repeat(
        options_.turns, game_.rules.siege.play.most_cycles,
        [&] { return game_.siege->ending.has_value(); },
        [&] { give(SiegeOrder{siege::RunCycles{1}}); });
  }

  /// Takes steps until there have been `limit`, the game has ended, or a reload has failed.
  template <class Ended, class Step>
  Result<> repeat(std::optional<int> limit, int expected, Ended ended, Step step) {
    for (int done = 0; done != limit && !ended() && health_; ++done) {
      step();
      progress_(done + 1, std::max(done + 1, limit.value_or(expected)));
    }
    return health_;
  }

  void play_round() {
    const int turn = game_.empire->turn;
    while (game_.empire->turn == turn && !game_.empire->winner && health_) {
      const bool human = game_.empire->players[*empire::whose_turn(*game_.empire)].human;
      const Conduct conduct = human && !options_.automatic ? Conduct::idle : Conduct::ai;
      take_turn(game_, conduct, parallel_, [&] { after_command(); });
    }
    if (!options_.reload || !health_) return;
    health_ = read_save(write_save(game_)).map([&](Game&& loaded) { game_ = std::move(loaded); });
  }

  void give(const Command& command) {
    if (!check(game_, command)) return;
    game::apply(game_, command, parallel_);
    after_command();
  }

  void after_command() {
    if (options_.reload && health_) health_ = reload_main_scale(game_);
  }

  Game& game_;
  const RunOptions& options_;
  const Parallel& parallel_;
  const Progress& progress_;
  Result<> health_;
};

}  // namespace

Result<> run(Game& game, const RunOptions& options, const Parallel& parallel,
             const Progress& progress) {
  return Runner(game, options, parallel, progress).run();
}

}  // namespace limes::game
