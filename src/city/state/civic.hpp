#pragma once

#include "city/state/script.hpp"

/// How the town stands with its gods and its emperor. Months are counted from its start.
namespace limes::city {

/// C-GOD-1.
struct Temper {
  int mood = 0;
  int wrath = 0;
  int months_since_festival = 0;
  bool may_bless = true;
  bool may_curse = true;
};
LIMES_FIELDS(Temper, mood, wrath, months_since_festival, may_bless, may_curse)

struct PlannedFestival {
  GodId god;
  Id<Festival> size;
  int months_left = 0;
};
LIMES_FIELDS(PlannedFestival, god, size, months_left)

struct Religion {
  ById<God, Temper> gods;
  std::optional<PlannedFestival> festival;
  std::array<int, 2> cooldowns{};  ///< Months until each of a festival's gains can be had again.
  bool plague_sent = false;        ///< The next draw for plague is 0.
  int rebels = 0;                  ///< Men of an uprising who have yet to be fought.
  int doomed_invaders = 0;         ///< So many of the next to come will die.
};
LIMES_FIELDS(Religion, gods, festival, cooldowns, plague_sent, rebels, doomed_invaders)

/// A request that has been made, and is not yet done with.
struct OpenRequest {
  int serial = 0;
  Request terms;
  bool late = false;
  std::optional<int> arrives;  ///< The month, once it has been sent.

  int deadline() const { return terms.month + terms.months_allowed; }
};
LIMES_FIELDS(OpenRequest, serial, terms, late, arrives)

/// C-FIN-5: the last penalty that debt has brought.
LIMES_ENUM(Disgrace, none, warned, rebuked, disowned)

/// How whoever governs stands with the emperor.
struct Career {
  Id<Rank> salary{0};  ///< The rank whose salary is drawn.
  int savings = 0;
  std::vector<int> gifts;  ///< The months of those that the emperor remembers.
  std::vector<OpenRequest> requests;
  int requests_made = 0;
  Disgrace disgrace = Disgrace::none;
  int months_in_debt = 0;
};
LIMES_FIELDS(Career, salary, savings, gifts, requests, requests_made, disgrace, months_in_debt)

/// What a year is remembered for, beyond its ledger.
struct Annal {
  bool plague = false;
  int hungry_months = 0;  ///< In which half of the houses that eat had nothing.
  std::vector<Request> requests_met;
};
LIMES_FIELDS(Annal, plague, hungry_months, requests_met)

/// This year's, for the peace rating.
struct Unrest {
  int protests = 0;
  int thefts = 0;
  int riots = 0;
};
LIMES_FIELDS(Unrest, protests, thefts, riots)

}  // namespace limes::city
