#include "empire/ai/cities/culture.hpp"

#include "empire/borders/claims.hpp"
#include "empire/borders/culture.hpp"

namespace limes::empire::ai {
namespace {

constexpr int wavering_risk = certain_flip / 200;
constexpr int tile_horizon = 30;  // Turns.
constexpr int tiles_to_press = 4;

// The goals' urgencies, in their order of priority.
constexpr int wavering_urgency = 95;
constexpr int second_ring_urgency = 75;
constexpr int most_tile_urgency = 70;
constexpr int pressing_urgency = 45;
constexpr int victory_urgency = 40;

constexpr int seat_urgency = 60;  // In the one city that is to win.

constexpr int strategic_prize = 8;
constexpr int luxury_prize = 6;
constexpr int workable_prize = 2;

int culture_rate_of(const View& view, const City& city) {
  return culture_rate(view.rules(), city, view.turn() + 1);
}

int prize_of(const Council& council, const City& city, Point at) {
  const View& view = council.view;
  if (const std::optional<ResourceId> resource = view.tile(at).resource) {
    const ResourceKind kind = council.rules.resources[*resource].kind;
    if (kind == ResourceKind::strategic) return strategic_prize;
    if (kind == ResourceKind::luxury) return luxury_prize;
  }
  return view.shape().distance(city.at, at) <= work_radius ? workable_prize : 1;
}

int reach_of(const Council& council, const Claimant& claimant) {
  return culture_level(claimant.culture, council.rules.borders.factor);
}

/// The foreign cities that could dispute a tile with this one, as they will be at the horizon.
std::vector<Claimant> disputants_of(const Council& council, const Claimant& ours) {
  std::vector<Claimant> rivals;
  for (const SeenCity& rival : council.rival_cities) {
    if (council.view.shape().distance(rival.at, ours.at) > 2 * reach_of(council, ours)) continue;
    rivals.push_back({rival.id.value, rival.owner, rival.at,
                      rival.culture + tile_horizon * rival.culture_rate, rival.founded});
  }
  return rivals;
}

/// The worth of the tiles that the city would hold at the horizon only with this much more culture.
int worth_of_tiles_won(const Council& council, const City& city, int more_culture) {
  const View& view = council.view;
  const int culture = city.culture() + tile_horizon * culture_rate_of(view, city);
  const Claimant without{city.id.value, city.owner, city.at, culture, city.founded};
  Claimant with = without;
  with.culture += more_culture;
  const std::vector<Claimant> rivals = disputants_of(council, with);
  if (rivals.empty() && reach_of(council, with) == reach_of(council, without)) return 0;

  const auto claims = [&](const Claimant& claimant, Point at) {
    return view.shape().distance(claimant.at, at) <= reach_of(council, claimant);
  };
  const auto holds = [&](const Claimant& ours, Point at) {
    return claims(ours, at) && std::ranges::none_of(rivals, [&](const Claimant& rival) {
             return claims(rival, at) && outranks(view.shape(), at, rival, ours);
           });
  };
  int worth = 0;
  for (const Point at : view.shape().within(city.at, reach_of(council, with))) {
    if (!view.explored(at) || (view.owner(at) == city.owner && !claims(without, at))) continue;
    if (holds(with, at) && !holds(without, at)) worth += prize_of(council, city, at);
  }
  return worth;
}

/// Whether we hold enough of a weaker culture's fields near here for its city to defect.
bool presses_a_neighbour(const Council& council, const City& city) {
  const View& view = council.view;
  return std::ranges::any_of(council.rival_cities, [&](const SeenCity& rival) {
    if (rival.capital || view.shape().distance(rival.at, city.at) > 2 * work_radius) return false;
    const auto ours = std::ranges::count_if(view.shape().within(rival.at, work_radius),
                                            [&](Point at) { return view.owner(at) == city.owner; });
    return ours >= tiles_to_press && view.culture_of(city.owner) > view.culture_of(rival.owner);
  });
}

}  // namespace

bool is_wavering(const View& view, const City& city) {
  if (!view.me().culture_goals) return false;
  return std::ranges::any_of(view.flip_risks(city),
                             [](const FlipRisk& risk) { return risk.most > wavering_risk; });
}

bool is_seat_of_culture(const Council& council, const City& city) {
  const View& view = council.view;
  return council.ambition == Ambition::culture &&
         std::ranges::none_of(view.me().cities,
                              [&](CityId id) { return view.city(id)->culture() > city.culture(); });
}

bool culture_can_win(const View& view) {
  const Rules& rules = view.rules();
  if (!view.me().culture_goals || !is_enabled(rules, Victory::culture)) return false;
  const int turns = rules.calendar.turn_limit - view.turn();
  int culture = 0;
  int projected = 0;
  for (const CityId id : view.me().cities) {
    const City& city = *view.city(id);
    const int in_the_end = city.culture() + turns * culture_rate_of(view, city);
    if (in_the_end >= view.city_culture_goal()) return true;
    culture += city.culture();
    projected += in_the_end;
  }
  if (projected < view.realm_culture_goal()) return false;
  return std::ranges::all_of(view.contacts(), [&](PlayerId rival) {
    return scaled(*view.culture_of(rival), 3 * rules.victory.culture_lead, 4) <= culture;
  });
}

int culture_urgency(const Council& council, const City& city, const Improvement& improvement,
                    int turns) {
  const View& view = council.view;
  if (!view.me().culture_goals || improvement.culture == 0) return 0;
  if (is_seat_of_culture(council, city)) {
    const int cost = view.cost_of(ImprovementItem{council.rules.improvements.id_of(improvement)});
    return seat_urgency + 1000 * improvement.culture / cost;
  }
  if (improvement.wonder) return 0;
  if (improvement.calms > 0 && is_wavering(view, city)) return wavering_urgency;
  if (culture_rate_of(view, city) == 0) return second_ring_urgency;

  const int more_culture = improvement.culture * std::max(0, tile_horizon - turns);
  const int per_shield = 300 * worth_of_tiles_won(council, city, more_culture) / improvement.cost;
  int urgency = std::min(per_shield, most_tile_urgency);
  if (presses_a_neighbour(council, city)) urgency = std::max(urgency, pressing_urgency);
  if (council.ambition == Ambition::culture) urgency = std::max(urgency, victory_urgency);
  return urgency;
}

}  // namespace limes::empire::ai
