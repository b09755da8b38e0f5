#pragma once

#include "city/state/state.hpp"

/// A mission's teaching. Nothing is remembered: a lesson is done while the town shows it.
namespace limes::city {

/// It is done once all that it asks for holds. One that asks for nothing is only there to be read.
struct Lesson {
  std::string key;
  std::string text;           ///< For a mod, whose keys the client has no words for.
  std::vector<TypeId> build;  ///< Any of these will do.
  int count = 1;              ///< Of them in all. A house counts for each tile that it covers.
  int kinds = 1;              ///< How many different ones.
  int population = 0;
  std::optional<Housed> housing;
  int routes = 0;                ///< Open trade routes.
  std::optional<GoodId> trades;  ///< Set to be imported or exported.
  int soldiers = 0;
};
LIMES_FIELDS(Lesson, key, text, build, count, kinds, population, housing, routes, trades, soldiers)

struct LessonView {
  std::string key;
  std::string text;
  bool done = false;
  std::optional<TypeId> build;  ///< The tool to offer.
};
LIMES_FIELDS(LessonView, key, text, done, build)

std::vector<LessonView> review_lessons(const Rules& rules, const State& state,
                                       const std::vector<Lesson>& lessons);

}  // namespace limes::city
