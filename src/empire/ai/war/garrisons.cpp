#include "empire/ai/cities/culture.hpp"
#include "empire/ai/goals.hpp"
#include "empire/ai/war/war.hpp"
#include "empire/cities/improvements.hpp"

namespace limes::empire::ai {
namespace {

constexpr int restless_size = 4;
constexpr int posting_interval = 4;

/// Walls that must be stormed are worth manning in force, and the more so as an army nears.
int men_for_walls(const Council& council, const City& city) {
  constexpr int fewest = 3;
  constexpr int most = 7;
  const View& view = council.view;
  if (!view.has_sieges() || !has_a(council.rules, city, &Improvement::walls)) return 0;
  const auto foes = std::ranges::count_if(council.threats, [&](Point foe) {
    return view.shape().steps(foe, city.at) <= 2 * alarm_steps;
  });
  return std::clamp(static_cast<int>(foes) / 2, fewest, most);
}

int garrison_wanted(const Council& council, const City& city) {
  const View& view = council.view;
  const bool polices = council.rules.governments[view.me().government].police > 1;
  const bool faces_enemy = std::ranges::any_of(council.rival_cities, [&](const SeenCity& rival) {
    return view.me().at_war_with(rival.owner) &&
           view.shape().steps(rival.at, city.at) <= 2 * alarm_steps;
  });
  int wanted = faces_enemy || (polices && city.size() >= restless_size) ? 2 : 1;
  if (faces_enemy) wanted += men_for_walls(council, city);
  if (is_near(view, council.threats, city.at, alarm_steps)) ++wanted;
  if (is_wavering(view, city)) wanted += 2;
  return wanted;
}

/// Those without orders, and those that their cities can spare. They are taken off the posts.
std::vector<UnitId> call_up_spares(const Council& council, std::vector<Post>& posts) {
  std::vector<UnitId> spares;
  for (const UnitId id : council.units(Role::defender)) {
    const Unit& unit = *council.view.unit(id);
    if (!unit.route.empty() || unit.moves == 0) continue;
    const auto post = std::ranges::find(posts, unit.at, &Post::at);
    const bool posted = post != posts.end();
    if (posted && post->vacancies() >= 0 && !unit.needs_orders()) continue;
    if (posted) --post->manned;
    spares.push_back(id);
  }
  return spares;
}

}  // namespace

std::vector<Post> list_posts(const Council& council) {
  const View& view = council.view;
  std::vector<Post> posts;
  for (const CityId id : view.me().cities) {
    posts.push_back({view.city(id)->at, garrison_wanted(council, *view.city(id))});
  }
  for (const UnitId id : council.units(Role::defender)) {
    const auto post = std::ranges::find(posts, Council::destination(*view.unit(id)), &Post::at);
    if (post != posts.end()) ++post->manned;
  }
  return posts;
}

void garrison_cities(Council& council) {
  const View& view = council.view;
  if (council.idle_units(Role::defender).empty() && !council.every(posting_interval)) return;

  std::vector<Post> posts = list_posts(council);
  if (posts.empty()) return;
  for (const UnitId id : call_up_spares(council, posts)) {
    const Point from = view.unit(id)->at;
    Post& post = *std::ranges::min_element(posts, {}, [&](const Post& open) {
      const bool needed = open.vacancies() > 0 && council.atlas.joined(from, open.at);
      const int steps = view.shape().steps(from, open.at);
      return std::pair(!needed, needed ? steps + alarm_steps * open.manned : steps);
    });
    ++post.manned;
    if (council.atlas.joined(from, post.at) && from != post.at &&
        council.send({from, {id}}, post.at)) {
      continue;
    }
    if (view.unit(id)->needs_orders()) council.order(Fortify{{id}});
  }
}

void guard_borders(Council& council) {
  constexpr int tolerated_soldiers = 2;
  const View& view = council.view;
  ById<Player, int> intruders(view.me().stances.size(), 0);
  for (const Unit* unit : view.visible_rivals()) {
    if (view.owner(unit->at) == view.player() && council.rules.units[unit->type].is_soldier()) {
      ++intruders[unit->owner];
    }
  }
  for (const PlayerId rival : intruders.ids()) {
    if (intruders[rival] > tolerated_soldiers && view.check(Expel{rival})) {
      council.order(Expel{rival});
    }
  }
}

}  // namespace limes::empire::ai
