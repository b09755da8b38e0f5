#pragma once

#include "city/city.hpp"
#include "support/expect.hpp"

namespace limes::city {

using testing::must;
using testing::refusal_of;

/// The base rules, with an overlay from rules/overlays if one is named.
Rules rules_with(const std::string& overlay = "");

/// Open meadow, with a highway along row 10 from the entry in the west, and a lake in the
/// south-east.
Scenario plain();

/// A town under test. Commands go through their checks; the rest arranges what a test needs.
struct Town {
  explicit Town(Rules base = rules_with(), const Scenario& scenario = plain());

  TypeId type(std::string_view key) const { return rules.buildings.find(key).value(); }
  GoodId good(std::string_view key) const { return rules.goods.find(key).value(); }
  Id<Service> service(std::string_view key) const { return rules.services.find(key).value(); }

  void order(const Command& command);
  std::string refusal(const Command& command) const;
  void drag(std::string_view key, Point from, Point to);
  void build(std::string_view key, Point at) { drag(key, at, at); }
  void clear(Point at) { order(ClearLand{at, at}); }
  void pass_ticks(int ticks);
  void pass_days(int days) { pass_ticks(days * rules.time.ticks_per_day); }
  void pass_months(int months) { pass_ticks(months * rules.time.ticks_per_month()); }
  void pass_years(int years) { pass_ticks(years * rules.time.ticks_per_year()); }

  /// Passes ticks until it holds, and fails the test if that takes more than two years.
  template <class Condition>
  void pass_until(Condition holds) {
    for (int tick = 0; !holds(); ++tick) {
      if (tick > 2 * rules.time.ticks_per_year()) throw std::runtime_error("it never happened");
      pass_ticks(1);
    }
  }

  Building& at(Point tile);
  House& house(Point tile) { return at(tile).house.value(); }
  Workplace& work(Point tile) { return at(tile).work.value(); }
  int units(Point tile, std::string_view key) { return work(tile).stock[good(key)]; }

  /// A house of this level, counted from 1, whose people are all of one age.
  void settle(Point tile, int people, int level = 1, int age = 30);
  void stock(Point tile, std::string_view key, int units);

  /// Gives a house a service for good.
  void serve(Point tile, std::string_view key);

  /// Makes every workplace be staffed whatever its access, from a few crowded tents.
  void provide_workers();

  const Walker* walker(std::string_view key) const;
  int count_walkers(std::string_view key) const;
  Preview preview(std::string_view key, Point from, Point to, bool turned = false) const;
  Inspection inspect(Point tile) const;
  std::string trouble(Point tile) const;
  bool has_announced(std::string_view message) const;

  template <class Report>
  Report ask(Adviser adviser) const {
    return std::get<Report>(must(answer(rules, state, AdviserQuery{adviser})));
  }

  bool warns(std::string_view message) const;

  /// What the invariants object to, or nothing.
  std::string faults() const;
  std::string hash() const;
  void reload();

  Rules rules;
  State state;
};

/// Rules under which nothing happens unasked: no hazards, no migrants and no change of level.
Rules quiet_rules();

/// Lays out, by commands, a village with all that it needs along the highway of `plain`.
void found_village(Town& town);

}  // namespace limes::city
