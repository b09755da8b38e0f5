#pragma once

#include <variant>

#include "game/campaign/assault_protocol.hpp"
#include "game/campaign/town_card.hpp"
#include "game/commands.hpp"

/// What a seat may ask of a game, and what it is shown.
namespace limes::game {

// Queries go to the scale in focus, and change nothing.

struct EmpireQuery {
  empire::Query query;
};
LIMES_FIELDS(EmpireQuery, query)

struct CityQuery {
  city::Query query;
};
LIMES_FIELDS(CityQuery, query)

struct SiegeQuery {
  siege::Query query;
};
LIMES_FIELDS(SiegeQuery, query)

struct HashQuery {};
BOOST_DESCRIBE_STRUCT(HashQuery, (), ())

// The focus belongs to the viewer, and is no part of the game.

struct LookAtWorld {};
BOOST_DESCRIBE_STRUCT(LookAtWorld, (), ())

struct LookAtStreets {
  Id<empire::City> city;
};
LIMES_FIELDS(LookAtStreets, city)

/// Opens a replay at its start. While it is in focus, a SiegeOrder moves the replay on.
struct LookAtSiege {
  Id<SiegeRecord> siege;
};
LIMES_FIELDS(LookAtSiege, siege)

/// Puts the defences of the streets in focus on the siege's board. Edits of the castle and garrison
/// are then real, while the attack and its battle are a drill.
struct LookAtDefences {};
BOOST_DESCRIBE_STRUCT(LookAtDefences, (), ())

/// Opens the strongest attack that the search has found, as a replay.
struct LookAtBestAttack {};
BOOST_DESCRIBE_STRUCT(LookAtBestAttack, (), ())

/// Leaves a replay, or else the defences, for what was in focus before.
struct LookBack {};
BOOST_DESCRIBE_STRUCT(LookBack, (), ())

// The planner's search changes nothing, and goes on only as far as it is asked to (S-PLAY-5).

struct StartSearch {
  siege::SearchOrder order;
};
LIMES_FIELDS(StartSearch, order)

/// Fights one more batch of sieges.
struct StepSearch {};
BOOST_DESCRIBE_STRUCT(StepSearch, (), ())

struct EndSearch {};
BOOST_DESCRIBE_STRUCT(EndSearch, (), ())

using Request =
    std::variant<EmpireOrder, CityOrder, SiegeOrder, DefenceOrder, GrantGold, Undo, EmpireQuery,
                 CityQuery, SiegeQuery, HashQuery, LookAtWorld, LookAtStreets, LookAtSiege,
                 LookAtDefences, LookAtBestAttack, LookBack, StartSearch, StepSearch, EndSearch,
                 AssaultOrder, AssaultQuery, LookAtAssault, LookAtRival, GuideOrder, HistoryQuery>;

struct EmpireAnswer {
  empire::Answer answer;
};
LIMES_FIELDS(EmpireAnswer, answer)

struct CityAnswer {
  city::Answer answer;
};
LIMES_FIELDS(CityAnswer, answer)

struct SiegeAnswer {
  siege::Answer answer;
};
LIMES_FIELDS(SiegeAnswer, answer)

struct HashAnswer {
  std::string hash;
};
LIMES_FIELDS(HashAnswer, hash)

using Answer =
    std::variant<EmpireAnswer, CityAnswer, SiegeAnswer, HashAnswer, AssaultEstimate, WorldHistory>;

/// A siege that this seat fought, and can replay.
struct SiegeCard {
  Id<SiegeRecord> siege;
  int turn = 0;  ///< 0 in `city` mode.
  int year = 0;
  std::string city_name;
  std::optional<Id<empire::Civilization>> attacker;  ///< Neither is given in `city` mode.
  std::optional<Id<empire::Civilization>> defender;
  bool attacking = false;  ///< Whether this seat is the attacker.
  bool taken = false;
};
LIMES_FIELDS(SiegeCard, siege, turn, year, city_name, attacker, defender, attacking, taken)

struct MissionCard {
  std::string key;
  Id<city::Difficulty> difficulty;
  std::optional<std::string> next;
  std::vector<city::LessonView> lessons;
};
LIMES_FIELDS(MissionCard, key, difficulty, next, lessons)

struct WorldScreen {
  empire::Snapshot snapshot;
  std::vector<TownCard> towns;
  std::vector<SiegeCard> sieges;  ///< Oldest first.
  bool can_undo = false;
  std::vector<RivalCard> rivals;  ///< The foreign towns that the seat has seen.
  std::optional<GuideCard> guide;
};
LIMES_FIELDS(WorldScreen, snapshot, towns, sieges, can_undo, rivals, guide)

struct StreetsScreen {
  city::Snapshot snapshot;
  std::optional<TownCard> town;   ///< None in `city` mode.
  std::vector<SiegeCard> sieges;  ///< The invasions of `city` mode, oldest first.
  bool can_undo = false;
  std::optional<MissionCard> mission;  ///< The sandbox has one too.
  bool can_restart = false;
  std::optional<CharterCard> charter;  ///< With `town`.
  std::optional<GuideCard> guide;
};
LIMES_FIELDS(StreetsScreen, snapshot, town, sieges, can_undo, mission, can_restart, charter, guide)

/// The town whose defences are on the board.
struct DrillCard {
  std::string city_name;
  int treasury = 0;
};
LIMES_FIELDS(DrillCard, city_name, treasury)

struct SiegeScreen {
  siege::Snapshot snapshot;
  std::optional<SiegeCard> replay;  ///< When it is a city's siege that is watched again.
  bool best_attack = false;         ///< When it is the search's best attack that is watched.
  std::optional<DrillCard> drill;
  std::optional<siege::Findings> findings;  ///< An edit ends the search.
  bool can_undo = false;
  std::optional<AssaultCard> assault;  ///< When it is an assault that is being planned.
  std::optional<RivalCard> rival;      ///< When it is a foreign town that is only looked at.
  std::optional<GuideCard> guide;
};
LIMES_FIELDS(SiegeScreen, snapshot, replay, best_attack, drill, findings, can_undo, assault, rival,
             guide)

using Screen = std::variant<WorldScreen, StreetsScreen, SiegeScreen>;

}  // namespace limes::game
