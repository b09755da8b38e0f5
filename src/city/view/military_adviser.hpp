#pragma once

#include "city/view/snapshot.hpp"
#include "city/view/workings.hpp"
#include "city/war/attacks.hpp"

namespace limes::city {

struct FortReport {
  TypeId type;
  Point at;
  GarrisonDetails garrison;
  std::optional<Message> trouble;
};
LIMES_FIELDS(FortReport, type, at, garrison, trouble)

/// An army that the town has been warned of, or that is here.
struct Threat {
  Foe foe = Foe::invaders;
  int months = 0;  ///< Until it comes.
  Point entry;
  int men = 0;
  std::vector<Company> companies;
};
LIMES_FIELDS(Threat, foe, months, entry, men, companies)

struct MilitaryReport {
  std::vector<FortReport> forts;
  int soldiers = 0;
  int towers = 0;
  int sentries = 0;
  int weapons = 0;  ///< Loads, in warehouses and the barracks.
  int repelled = 0;
  std::vector<Threat> threats;  ///< The soonest first.
  std::vector<Warning> advice;
};
LIMES_FIELDS(MilitaryReport, forts, soldiers, towers, sentries, weapons, repelled, threats, advice)

std::vector<Threat> threats_to(const Rules& rules, const State& state);
MilitaryReport military_report(const Rules& rules, const State& state);

}  // namespace limes::city
