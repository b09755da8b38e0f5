#pragma once

#include "city/view/snapshot.hpp"

/// What the advisers say. Each piece of `advice` tells what would make things better.
namespace limes::city {

struct LabourReport {
  int working_age = 0;
  int posts_on_offer = 0;  ///< At workplaces whose recruiters reach people.
  int rome_wage = 0;
  int yearly_wages = 0;  ///< As things stand. The rest is in the snapshot's `people`.
  std::vector<Warning> advice;
};
LIMES_FIELDS(LabourReport, working_age, posts_on_offer, rome_wage, yearly_wages, advice)

/// The ledgers are in the snapshot's `money`.
struct MoneyReport {
  int yearly_tax = 0;     ///< Were all of it collected.
  int taxed_percent = 0;  ///< Of the people, whom a collector has lately passed.
  int tax_owed = 0;
  int yearly_wages = 0;
  int tribute = 0;  ///< Were the year to end now.
  std::vector<Warning> advice;
};
LIMES_FIELDS(MoneyReport, yearly_tax, taxed_percent, tax_owed, yearly_wages, tribute, advice)

struct LevelCount {
  int houses = 0;
  int people = 0;
};
LIMES_FIELDS(LevelCount, houses, people)

struct PopulationReport {
  std::vector<int> ages;           ///< A head count for each, from 0.
  std::vector<LevelCount> levels;  ///< From the poorest up.
  int patricians = 0;
  int migration = 0;              ///< People a day who would come or, below 0, go.
  std::vector<Factor> sentiment;  ///< What each update adds to a house, on average.
  int monthly_food = 0;           ///< Units eaten.
  std::vector<Warning> advice;
};
LIMES_FIELDS(PopulationReport, ages, levels, patricians, migration, sentiment, monthly_food, advice)

struct GodView {
  GodId god;
  Temper temper;
  int target = 0;  ///< Where its mood is heading.
  std::vector<Factor> factors;
  int temples = 0;
  int working = 0;
};
LIMES_FIELDS(GodView, god, temper, target, factors, temples, working)

struct FestivalOffer {
  Id<Festival> size;
  int cost = 0;
  int wine = 0;  ///< Loads.
  int months = 0;
  int gain = 0;  ///< In sentiment, when it is held.
  std::optional<Message> refusal;
};
LIMES_FIELDS(FestivalOffer, size, cost, wine, months, gain, refusal)

struct ReligionReport {
  std::vector<GodView> gods;
  std::optional<PlannedFestival> festival;
  std::vector<FestivalOffer> offers;
  std::vector<Warning> advice;
};
LIMES_FIELDS(ReligionReport, gods, festival, offers, advice)

struct ServiceView {
  Id<Service> service;
  TypeId building;  ///< The first type that provides it.
  int buildings = 0;
  int working = 0;
  int audience = 0;
  std::optional<int> coverage;  ///< Percent of them provided for, where numbers matter.
  int visited = 0;              ///< Percent of the people whose houses have it now.
};
LIMES_FIELDS(ServiceView, service, building, buildings, working, audience, coverage, visited)

struct HealthReport {
  int health = 0;
  int target = 0;
  std::vector<ServiceView> services;
  std::vector<Warning> advice;
};
LIMES_FIELDS(HealthReport, health, target, services, advice)

struct EducationReport {
  std::vector<ServiceView> services;
  std::vector<Warning> advice;
};
LIMES_FIELDS(EducationReport, services, advice)

struct ShowView {
  Id<Show> show;
  TypeId school;
  int schools = 0;  ///< That are working.
  int stages = 0;
  int running = 0;
};
LIMES_FIELDS(ShowView, show, school, schools, stages, running)

struct EntertainmentReport {
  int bonus = 0;  ///< To every house.
  std::vector<ServiceView> services;
  std::vector<ShowView> shows;
  std::vector<Warning> advice;
};
LIMES_FIELDS(EntertainmentReport, bonus, services, shows, advice)

struct GiftOffer {
  Id<Gift> gift;
  int cost = 0;
  int favour = 0;
  std::optional<Message> refusal;
};
LIMES_FIELDS(GiftOffer, gift, cost, favour, refusal)

struct RequestView {
  int serial = 0;
  Request terms;
  int has = 0;
  int months_left = 0;  ///< To its deadline, its withdrawal if it is late, or its arrival if sent.
  int reward = 0;       ///< Were it sent now.
  bool late = false;
  bool sent = false;
  std::optional<Message> refusal;
};
LIMES_FIELDS(RequestView, serial, terms, has, months_left, reward, late, sent, refusal)

struct EmperorReport {
  int favour = 0;
  Id<Rank> rank;
  Id<Rank> salary;
  int savings = 0;
  std::vector<GiftOffer> gifts;
  std::vector<RequestView> requests;
  std::vector<Warning> advice;
};
LIMES_FIELDS(EmperorReport, favour, rank, salary, savings, gifts, requests, advice)

struct RatingView {
  int value = 0;
  int goal = 0;
  std::vector<Factor> factors;  ///< Culture's parts, or the change were the year to end now.
  std::optional<int> ceiling;
  std::vector<Warning> advice;
};
LIMES_FIELDS(RatingView, value, goal, factors, ceiling, advice)

struct RatingsReport {
  RatingView culture;
  RatingView prosperity;
  RatingView peace;
  RatingView favour;
};
LIMES_FIELDS(RatingsReport, culture, prosperity, peace, favour)

struct History {
  Date first;  ///< The month at whose end the first record was taken.
  std::vector<MonthRecord> months;
};
LIMES_FIELDS(History, first, months)

LabourReport labour_report(const Rules& rules, const State& state);
MoneyReport money_report(const Rules& rules, const State& state);
PopulationReport population_report(const Rules& rules, const State& state);
ReligionReport religion_report(const Rules& rules, const State& state);
HealthReport health_report(const Rules& rules, const State& state);
EducationReport education_report(const Rules& rules, const State& state);
EntertainmentReport entertainment_report(const Rules& rules, const State& state);
EmperorReport emperor_report(const Rules& rules, const State& state);
RatingsReport ratings_report(const Rules& rules, const State& state);
History history_of(const Rules& rules, const State& state);

}  // namespace limes::city
