#pragma once

#include "city/ground/lessons.hpp"
#include "empire/rules/rules.hpp"

/// A guided campaign: a list of steps, which the first seat takes in order.
namespace limes::game {

inline constexpr empire::PlayerId pupil{0};

/// What finishes a step. The first four are only there to be read, and wait for a GuideOrder.
LIMES_ENUM(Task, read, read_report, read_claims, read_field, found_city, choose_item, choose_tech,
           order_units, lay_out, earn_report, appoint_governor, gain_culture, march, storm,
           settle_capture)

/// Where a step is taken. `home` is the pupil's first city, and `prize` the rival's walled town.
LIMES_ENUM(Venue, world, home, defences, siege, prize)

/// What happens as a step begins.
struct Favour {
  bool take_over = false;  ///< The governor of `home` stands aside.
  std::optional<empire::ImprovementId> improvement;
  int culture = 0;
  bool war = false;  ///< The owner of `prize` declares it.

  friend bool operator==(const Favour&, const Favour&) = default;
};
LIMES_FIELDS(Favour, take_over, improvement, culture, war)

struct GuideStep {
  std::string key;
  Task task = Task::read;
  Venue venue = Venue::world;
  Favour favour;
  city::Lesson lesson;       ///< For `lay_out`.
  std::optional<Rect> site;  ///< A good place for it, from the keep's north tile.
  int culture = 0;           ///< For `gain_culture`.
};
LIMES_FIELDS(GuideStep, key, task, venue, favour, lesson, site, culture)

/// It leaves the game once its last step is taken, or it is dismissed.
struct Guide {
  std::vector<GuideStep> steps;
  int step = 0;
  std::optional<empire::CityId> home;
  empire::CityId prize;
  Point camp;                          ///< Where the army musters.
  std::vector<empire::UnitGift> army;  ///< Made whole again each turn, until `prize` falls.
  std::optional<int> mustered;         ///< The turn on which it last was.
};
LIMES_FIELDS(Guide, steps, step, home, prize, camp, army, mustered)

/// Passes the present step, done or not, or else ends the guide.
struct GuideOrder {
  bool dismiss = false;
};
LIMES_FIELDS(GuideOrder, dismiss)

/// The present step, as the pupil is shown it.
struct GuideCard {
  std::string key;
  int number = 0;  ///< From 1.
  int steps = 0;
  Task task = Task::read;
  Venue venue = Venue::world;
  bool waits_for_turn = false;  ///< Nothing more can be done toward it until the turn ends.
  std::optional<empire::CityId> home;
  std::string home_name;
  empire::CityId prize;
  std::string prize_name;
  std::vector<empire::UnitId> units;  ///< Those to give the order to, all on one tile.
  std::optional<city::TypeId> build;
  std::optional<Rect> site;  ///< On the streets of `home`.
};
LIMES_FIELDS(GuideCard, key, number, steps, task, venue, waits_for_turn, home, home_name, prize,
             prize_name, units, build, site)

}  // namespace limes::game
