#pragma once

#include "game/game.hpp"

/// What a seat is shown of the ties between one of its cities and that city's streets.
namespace limes::game {

LIMES_ENUM(Subject, gold, culture, science, shields, mood, corruption, growth)

/// G-REPORT-1.
struct ReportLine {
  Subject subject = Subject::gold;
  int amount = 0;  ///< Above 0 it helps the empire, and below 0 it harms.
  Message effect;
  Message cause;
  std::vector<Message> advice;  ///< What would improve it, as the streets stand now.
};
LIMES_FIELDS(ReportLine, subject, amount, effect, cause, advice)

struct TownCard {
  Id<empire::City> city;
  std::string name;
  Id<empire::Civilization> civilization;
  int year = 0;  ///< The empire's.
  int population = 0;
  int population_cap = 0;
  int spare_citizens = 0;  ///< That the city can lose before any of its people must leave.
  int treasury = 0;
  int ticks_left = 0;                    ///< Time stops at 0 until the turn ends.
  int gold = 0;                          ///< The realm's, which it may grant.
  std::optional<Id<city::Focus>> focus;  ///< None while the player governs.

  /// Last year's, which takes effect as this round closes. There is none in a first year.
  std::vector<ReportLine> report;
};
LIMES_FIELDS(TownCard, city, name, civilization, year, population, population_cap, spare_citizens,
             treasury, ticks_left, gold, focus, report)

struct Awaited {
  city::TypeId building;
  Message waits_for;
};
LIMES_FIELDS(Awaited, building, waits_for)

struct CharterCard {
  std::vector<Message> terms;
  std::vector<Awaited> withheld;
};
LIMES_FIELDS(CharterCard, terms, withheld)

}  // namespace limes::game
