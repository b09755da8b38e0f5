#include "city/ground/lessons.hpp"

#include "city/government/ratings.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

bool is_built(const Lesson& lesson, const TypeCounts& counts) {
  int count = 0;
  int kinds = 0;
  for (const TypeId type : lesson.build) {
    count += counts[type];
    kinds += sign(counts[type]);
  }
  return count >= lesson.count && kinds >= lesson.kinds;
}

int soldiers_in(const State& state) {
  int men = 0;
  for (const Building& building : state.buildings) {
    if (building.garrison) men += building.garrison->men;
  }
  return men;
}

bool is_done(const State& state, const Lesson& lesson, const TypeCounts& counts) {
  int asked = 0;
  int met = 0;
  const auto ask = [&](bool holds) {
    ++asked;
    met += holds ? 1 : 0;
  };
  if (!lesson.build.empty()) ask(is_built(lesson, counts));
  if (lesson.population > 0) ask(population(state) >= lesson.population);
  if (lesson.housing) ask(people_housed(state, lesson.housing->level) >= lesson.housing->people);
  if (lesson.routes > 0) {
    ask(std::ranges::count_if(state.region.partners, &Partner::open) >= lesson.routes);
  }
  if (lesson.trades) ask(state.trade.policies[*lesson.trades].mode != TradeMode::none);
  if (lesson.soldiers > 0) ask(soldiers_in(state) >= lesson.soldiers);
  return asked > 0 && met == asked;
}

/// The first, unless the lesson wants several kinds and the town has that one.
std::optional<TypeId> tool_for(const Lesson& lesson, const TypeCounts& counts) {
  if (lesson.build.empty()) return std::nullopt;
  const auto missing =
      std::ranges::find_if(lesson.build, [&](TypeId type) { return counts[type] == 0; });
  return lesson.kinds > 1 && missing != lesson.build.end() ? *missing : lesson.build.front();
}

}  // namespace

std::vector<LessonView> review_lessons(const Rules& rules, const State& state,
                                       const std::vector<Lesson>& lessons) {
  const TypeCounts counts = count_standing(rules, state);
  std::vector<LessonView> views;
  views.reserve(lessons.size());
  for (const Lesson& lesson : lessons) {
    views.push_back(
        {lesson.key, lesson.text, is_done(state, lesson, counts), tool_for(lesson, counts)});
  }
  return views;
}

}  // namespace limes::city
