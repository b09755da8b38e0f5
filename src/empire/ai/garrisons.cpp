#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

constexpr int alarm_steps = 3;
constexpr int gold_reserve = 30;

struct Post {
  Point at;
  int vacancies = 0;
};

std::vector<Post> list_posts(const Council& council) {
  const View& view = council.view;
  const std::vector<Point> threats = council.threats();
  std::vector<Post> posts;
  for (const CityId id : view.me().cities) {
    posts.push_back({view.city(id)->at, garrison_wanted(council, *view.city(id), threats)});
  }
  for (const UnitId id : council.units(Role::defender)) {
    const Unit& unit = *view.unit(id);
    const auto post = std::ranges::find(posts, Council::destination(unit), &Post::at);
    if (post != posts.end() && !unit.needs_orders()) --post->vacancies;
  }
  return posts;
}

void upgrade_one(const Council& council) {
  const View& view = council.view;
  if (view.me().gold < 2 * gold_reserve) return;
  for (const UnitId id : view.my_units()) {
    const Unit& unit = *view.unit(id);
    if (!council.rules.units[unit.type].replaced_by || view.city_at(unit.at) == nullptr) continue;
    if (view.check(Upgrade{id}) && council.order(Upgrade{id})) return;
  }
}

}  // namespace

int garrison_wanted(const Council& council, const City& city, const std::vector<Point>& threats) {
  constexpr int restless_size = 4;
  const int police = city.size() >= restless_size || city.resisters() > 0 ? 2 : 1;
  return police + (council.is_near(threats, city.at, alarm_steps) ? 1 : 0);
}

void garrison_cities(const Council& council) {
  const View& view = council.view;
  upgrade_one(council);
  const std::vector<UnitId> idle = council.idle_units(Role::defender);
  if (idle.empty()) return;

  std::vector<Post> posts = list_posts(council);
  for (const UnitId id : idle) {
    const Point from = view.unit(id)->at;
    const auto post = std::ranges::min_element(posts, {}, [&](const Post& open) {
      return std::pair(open.vacancies <= 0, view.shape().steps(from, open.at));
    });
    if (post == posts.end()) return;
    --post->vacancies;
    if (post->at == from || !council.order(Move{{id}, post->at})) council.order(Fortify{{id}});
  }
}

void guard_borders(const Council& council) {
  constexpr int tolerated_soldiers = 2;
  const View& view = council.view;
  ById<Player, int> intruders(view.me().stances.size(), 0);
  for (const Unit* unit : view.visible_rivals()) {
    if (view.owner(unit->at) == view.player() && council.rules.units[unit->type].is_soldier())
      ++intruders[unit->owner];
  }
  for (const PlayerId rival : intruders.ids()) {
    if (intruders[rival] > tolerated_soldiers && !view.me().at_war_with(rival))
      council.order(Expel{rival});
  }
}

}  // namespace limes::empire::ai
