#pragma once

#include "empire/view/view.hpp"

/// Each command's own check and apply.
namespace limes::empire {

/// What a check may read.
struct Asking {
  const Rules& rules;
  const State& state;
  PlayerId player;

  View view() const { return {rules, state, player}; }
};

/// What an apply may change.
struct Acting {
  const Rules& rules;
  State& state;
  PlayerId player;

  View view() const { return {rules, state, player}; }
};

Checked<const Unit*> own_unit(const Asking& asking, UnitId id);
Checked<const City*> own_city(const Asking& asking, CityId id);

/// The tile of one or more of the player's own units, each named once.
Checked<Point> own_stack(const Asking& asking, const std::vector<UnitId>& units);

/// Whether a unit could attack or bombard a tile from beside it, leaving aside war and peace.
Checked<> check_attacker(const Asking& asking, const Unit& unit, Point target);
Checked<> check_engine(const Asking& asking, const Unit& unit);

/// The price in gold.
Checked<int> price_of(const Asking& asking, const Upgrade& command);

Checked<> check(const Asking& asking, const Move& command);
void apply(const Acting& acting, const Move& command);

Checked<> check(const Asking& asking, const Attack& command);
void apply(const Acting& acting, const Attack& command);

Checked<> check(const Asking& asking, const Bombard& command);
void apply(const Acting& acting, const Bombard& command);

Checked<> check(const Asking& asking, const Fortify& command);
void apply(const Acting& acting, const Fortify& command);

Checked<> check(const Asking& asking, const Skip& command);
void apply(const Acting& acting, const Skip& command);

Checked<> check(const Asking& asking, const Wake& command);
void apply(const Acting& acting, const Wake& command);

Checked<> check(const Asking& asking, const Explore& command);
void apply(const Acting& acting, const Explore& command);

Checked<> check(const Asking& asking, const FoundCity& command);
void apply(const Acting& acting, const FoundCity& command);

Checked<> check(const Asking& asking, const Work& command);
void apply(const Acting& acting, const Work& command);

Checked<> check(const Asking& asking, const Pillage& command);
void apply(const Acting& acting, const Pillage& command);

Checked<> check(const Asking& asking, const Upgrade& command);
void apply(const Acting& acting, const Upgrade& command);

Checked<> check(const Asking& asking, const Disband& command);
void apply(const Acting& acting, const Disband& command);

Checked<> check(const Asking& asking, const Build& command);
void apply(const Acting& acting, const Build& command);

Checked<> check(const Asking& asking, const ToggleTile& command);
void apply(const Acting& acting, const ToggleTile& command);

Checked<> check(const Asking& asking, const SetSpecialist& command);
void apply(const Acting& acting, const SetSpecialist& command);

Checked<> check(const Asking& asking, const KeepOrder& command);
void apply(const Acting& acting, const KeepOrder& command);

Checked<> check(const Asking& asking, const DecideCapture& command);
void apply(const Acting& acting, const DecideCapture& command);

Checked<> check(const Asking& asking, const SetRates& command);
void apply(const Acting& acting, const SetRates& command);

Checked<> check(const Asking& asking, const Study& command);
void apply(const Acting& acting, const Study& command);

Checked<> check(const Asking& asking, const DeclareWar& command);
void apply(const Acting& acting, const DeclareWar& command);

Checked<> check(const Asking& asking, const Expel& command);
void apply(const Acting& acting, const Expel& command);

Checked<> check(const Asking& asking, const Sentry& command);
void apply(const Acting& acting, const Sentry& command);

Checked<> check(const Asking& asking, const Board& command);
void apply(const Acting& acting, const Board& command);

Checked<> check(const Asking& asking, const RoadTo& command);
void apply(const Acting& acting, const RoadTo& command);

Checked<> check(const Asking& asking, const AutoWork& command);
void apply(const Acting& acting, const AutoWork& command);

Checked<> check(const Asking& asking, const UpgradeAll& command);
void apply(const Acting& acting, const UpgradeAll& command);

Checked<> check(const Asking& asking, const SetQueue& command);
void apply(const Acting& acting, const SetQueue& command);

Checked<> check(const Asking& asking, const SetRally& command);
void apply(const Acting& acting, const SetRally& command);

Checked<> check(const Asking& asking, const Hurry& command);
void apply(const Acting& acting, const Hurry& command);

Checked<> check(const Asking& asking, const SetGoal& command);
void apply(const Acting& acting, const SetGoal& command);

Checked<> check(const Asking& asking, const Revolt& command);
void apply(const Acting& acting, const Revolt& command);

Checked<> check(const Asking& asking, const Propose& command);
void apply(const Acting& acting, const Propose& command);

Checked<> check(const Asking& asking, const AnswerOffer& command);
void apply(const Acting& acting, const AnswerOffer& command);

Checked<> check(const Asking& asking, const CallVote& command);
void apply(const Acting& acting, const CallVote& command);

Checked<> check(const Asking& asking, const CastBallot& command);
void apply(const Acting& acting, const CastBallot& command);

Checked<> check(const Asking& asking, const Launch& command);
void apply(const Acting& acting, const Launch& command);

Checked<> check(const Asking& asking, const EndTurn& command);
void apply(const Acting& acting, const EndTurn& command);

}  // namespace limes::empire
