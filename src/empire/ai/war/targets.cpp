#include "empire/ai/goals.hpp"
#include "empire/ai/war/war.hpp"

namespace limes::empire::ai {
namespace {

constexpr int earliest_plot = 60;  // The turn.
constexpr int furthest_march = 10;
constexpr int furthest_invasion = 28;
constexpr int invasion_in_steps = 8;
constexpr int strength_per_step = 15;  // Percent of our score.
constexpr int least_army = 5;
constexpr int greatest_army = 12;
constexpr int cities_per_attacker = 4;

/// The highest score, in percent of ours, of a rival on whom we would start a war.
int boldness_of(Ambition ambition) {
  switch (ambition) {
    case Ambition::conquest: return 125;
    case Ambition::science: return 80;
    case Ambition::culture: return 60;
  }
  return 0;
}

struct Prospect {
  const SeenCity* city = nullptr;
  Point base;  ///< Our nearest city.
  bool new_war = false;
  int cost = 0;  ///< In steps.
};

/// An enemy comes before a new war, and a weak neighbour before a strong one.
std::vector<Prospect> list_prospects(Council& council) {
  const View& view = council.view;
  const bool plots = view.turn() >= earliest_plot && !council.at_war();
  std::vector<Prospect> prospects;
  for (const SeenCity& city : council.rival_cities) {
    const std::optional<int> score = view.score_of(city.owner);
    if (!score) continue;
    const int strength = percent(*score, std::max(1, view.me().score()));
    const bool new_war = !view.me().at_war_with(city.owner);
    if (new_war && (!plots || strength > boldness_of(council.ambition))) continue;

    const Point base = *council.nearest_city(city.at);
    const int steps = view.shape().steps(base, city.at);
    if (steps > furthest_invasion) continue;
    const bool overland = council.atlas.joined(base, city.at);
    if (overland ? new_war && steps > furthest_march : !council.can_build_ships()) continue;
    const int cost = steps + strength / strength_per_step + (overland ? 0 : invasion_in_steps);
    prospects.push_back({&city, base, new_war, cost});
  }
  std::ranges::stable_sort(prospects, {}, [](const Prospect& prospect) {
    return std::pair(prospect.new_war, prospect.cost);
  });
  return prospects;
}

}  // namespace

int army_to_declare(const Council& council) {
  return std::min(least_army + council.city_count() / cities_per_attacker, greatest_army);
}

void choose_target(Council& council) {
  constexpr int crossings_tried = 3;
  if (council.city_count() == 0) return;
  int crossings = 0;
  for (const Prospect& prospect : list_prospects(council)) {
    const Point at = prospect.city->at;
    if (council.atlas.joined(prospect.base, at) ||
        (++crossings <= crossings_tried && council.atlas.crossing(prospect.base, at))) {
      council.target = *prospect.city;
      return;
    }
  }
}

}  // namespace limes::empire::ai
