#pragma once

#include "game/campaign/war_council.hpp"
#include "game/defence/drill.hpp"
#include "game/legal/legal.hpp"
#include "game/session/protocol.hpp"

namespace limes::game {

struct Handled {
  std::optional<Answer> answer;
  std::optional<Command> given;  ///< What changed the game, for the store.
};

/// One person's window on a game: it knows what they are looking at, and shows them only that.
class Session {
 public:
  Session(Game& game, Parallel parallel) : game_(game), parallel_(std::move(parallel)) {}

  /// A refused request changes nothing. After a command the rivals play until a seat is to act.
  Checked<Handled> handle(const Request& request);

  Screen screen() const;

  /// For the screen in focus. `handle` would accept each.
  std::vector<Legal> legal_commands() const;

 private:
  struct Replay {
    std::optional<SiegeCard> card;  ///< None for the best attack of a search.
    siege::State state;
    std::optional<RivalCard> rival;  ///< For a foreign town, where there is no battle to watch.
    bool hides_pits = false;         ///< From a viewer who attacks (S-WORK-3).
  };

  Checked<Handled> serve(const EmpireOrder& order);
  Checked<Handled> serve(const CityOrder& order);
  Checked<Handled> serve(const DefenceOrder& order);
  Checked<Handled> serve(const GrantGold& order);
  Checked<Handled> serve(const Undo& order);
  Checked<Handled> serve(const GuideOrder& order);
  Checked<Handled> serve(const HistoryQuery& request) const;
  Checked<Handled> serve(const EmpireQuery& request) const;
  Checked<Handled> serve(const CityQuery& request) const;
  Checked<Handled> serve(const HashQuery& request) const;
  Checked<Handled> serve(const LookAtWorld& request);
  Checked<Handled> serve(const LookAtStreets& request);
  Checked<Handled> serve(const LookBack& request);
  Checked<Handled> give(const Command& command);
  Screen scale_in_focus() const;

  // In session_sieges.cpp.
  Checked<Handled> serve(const SiegeOrder& order);
  Checked<Handled> serve(const SiegeQuery& request) const;
  Checked<Handled> serve(const LookAtSiege& request);
  Checked<Handled> serve(const LookAtDefences& request);
  Checked<Handled> serve(const LookAtBestAttack& request);
  Checked<Handled> serve(const StartSearch& request);
  Checked<Handled> serve(const StepSearch& request);
  Checked<Handled> serve(const EndSearch& request);
  Checked<Handled> serve(const AssaultOrder& order);
  Checked<Handled> serve(const AssaultQuery& request) const;
  Checked<Handled> serve(const LookAtAssault& request);
  Checked<Handled> serve(const LookAtRival& request);
  Checked<Handled> undo_in_drill();
  SiegeScreen siege_screen(const siege::State& siege) const;
  const siege::State* siege_in_focus() const;
  void leave_sieges();

  // In session_legal.cpp.
  Checked<> check_on_board(const siege::Command& command) const;

  /// Null unless the seat holds it, so that a town which is lost goes out of focus by itself.
  const Town* own_town(std::optional<empire::CityId> city) const;
  const city::State* streets_in_focus() const;

  Game& game_;
  Parallel parallel_;
  std::optional<empire::CityId> city_in_focus_;
  std::optional<Drill> drill_;         ///< Over the streets.
  std::optional<WarCouncil> council_;  ///< Over the world, until the game changes.
  std::optional<Replay> replay_;       ///< Over all else.
  std::optional<siege::Search> search_;
};

}  // namespace limes::game
