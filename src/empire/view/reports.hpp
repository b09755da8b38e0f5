#pragma once

#include "empire/state/state.hpp"

/// The queries behind whole screens, and their answers.
namespace limes::empire {

/// Answered by a BorderReport.
struct BorderQuery {};
BOOST_DESCRIBE_STRUCT(BorderQuery, (), ())

/// Answered by a TechTree.
struct TechQuery {};
BOOST_DESCRIBE_STRUCT(TechQuery, (), ())

/// Answered by a History.
struct HistoryQuery {};
BOOST_DESCRIBE_STRUCT(HistoryQuery, (), ())

/// Answered by a VictoryReport.
struct VictoryQuery {};
BOOST_DESCRIBE_STRUCT(VictoryQuery, (), ())

/// Answered by a TradeTable. The deal may be empty.
struct TradeQuery {
  Deal deal;
};
LIMES_FIELDS(TradeQuery, deal)

/// Why a tile is whose it is: by which test of E-BORDER-5 it beat the next claim, or otherwise.
LIMES_ENUM(ClaimReason, unclaimed, centre, only_claim, nearer, more_culture, older, bearing, gap,
           unseen_city)

struct TileClaim {
  Point at;
  ClaimReason reason = ClaimReason::unclaimed;
  std::optional<CityId> city;
  std::optional<CityId> rival;  ///< The best claim by another civilization.
  std::optional<int> turns;     ///< Until it changes hands, at the present rates of culture.
  std::optional<PlayerId> next_owner;
};
LIMES_FIELDS(TileClaim, at, reason, city, rival, turns, next_owner)

/// Each explored tile that is owned, or will be within the horizon, by the cities seen.
struct BorderReport {
  int horizon = 0;
  std::vector<TileClaim> tiles;
};
LIMES_FIELDS(BorderReport, horizon, tiles)

LIMES_ENUM(TechStatus, known, studying, open, locked)

struct TechNode {
  TechId tech;
  TechStatus status = TechStatus::locked;
  int cost = 0;
  std::optional<int> turns;  ///< For itself alone.
  std::vector<Message> gifts;
};
LIMES_FIELDS(TechNode, tech, status, cost, turns, gifts)

struct TechTree {
  std::vector<TechNode> techs;  ///< By id.
  std::vector<TechId> path;     ///< To the goal, in the order that they will be studied.
};
LIMES_FIELDS(TechTree, techs, path)

struct PlayerHistory {
  PlayerId player;
  std::vector<Record> records;  ///< One for each of the History's years.
};
LIMES_FIELDS(PlayerHistory, player, records)

/// For the player and those it has met; for all once the game is over.
struct History {
  std::vector<PlayerHistory> players;
  std::vector<int> years;  ///< Of each record.
};
LIMES_FIELDS(History, players, years)

struct Measure {
  Message label;
  int value = 0;
  int goal = 0;
};
LIMES_FIELDS(Measure, label, value, goal)

struct VictoryProgress {
  Victory victory = Victory::conquest;
  std::vector<Measure> measures;
};
LIMES_FIELDS(VictoryProgress, victory, measures)

struct VictoryReport {
  std::vector<VictoryProgress> victories;  ///< Those that are switched on.
  std::optional<Message> cannot_launch;
  std::optional<Message> cannot_call_vote;
};
LIMES_FIELDS(VictoryReport, victories, cannot_launch, cannot_call_vote)

struct TradeTable {
  /// A GoldTerm or PaymentTerm here holds the most that can be given.
  std::vector<Term> can_give;
  std::vector<Term> can_get;
  std::optional<Message> refusal;      ///< What proposing the deal would meet.
  std::optional<int> gold_to_balance;  ///< For an AI: gold to add, or to ask for if negative.
};
LIMES_FIELDS(TradeTable, can_give, can_get, refusal, gold_to_balance)

}  // namespace limes::empire
