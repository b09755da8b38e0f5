#include "empire/cities/corruption.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"

namespace limes::empire {
namespace {

Share sum_of_shares(Share a, Share b) {
  return {a.part * b.whole + b.part * a.whole, a.whole * b.whole};
}

Share at_most(Share share, int limit_percent) {
  return share.part * 100 > share.whole * limit_percent ? Share{limit_percent, 100} : share;
}

/// P of E-ECON-4.
Share distance_share(const Rules& rules, const State& state, const City& city, int distance) {
  const Government& government = rules.governments[state.players[city.owner].government];
  const MapShape& shape = state.world.shape;
  const int link_percent = city.linked ? 100 : rules.corruption.unlinked_distance;
  Share share{std::int64_t{4} * government.distance_percent * link_percent * distance,
              std::int64_t{100} * 100 * (shape.width + shape.height)};
  share = at_most(share, 100);
  if (has_a(rules, city, &Improvement::courthouse)) share.whole *= 2;
  return share;
}

/// R of E-ECON-5.
int rank_of(const State& state, const City& city, const City& capital) {
  const auto remoteness = [&](const City& own) {
    return std::tuple(state.world.shape.distance(capital.at, own.at), own.founded, own.id);
  };
  const auto limit = remoteness(city);
  return static_cast<int>(std::ranges::count_if(state.players[city.owner].cities, [&](CityId id) {
    return remoteness(state.cities[id]) < limit;
  }));
}

/// Q of E-ECON-5.
Share rank_share(std::int64_t ideal, int rank) {
  const std::int64_t scaled_rank = rank * ideal_scale;
  return at_most({scaled_rank < ideal ? scaled_rank : 2 * scaled_rank - ideal, 2 * ideal}, 100);
}

}  // namespace

int Share::of(int yield) const {
  if (yield <= 0) return 0;
  return std::min(yield - 1, static_cast<int>(divide_nearest(yield * part, whole)));
}

std::int64_t ideal_cities(const Rules& rules, const State& state, PlayerId player, int k) {
  const bool second_seat = city_with(rules, state, player, &Improvement::second_seat) != nullptr;
  const int s = second_seat ? rules.corruption.second_seat_thousandths : 0;
  const int b = rules.governments[state.players[player].government].ideal_thousandths;
  const std::int64_t level = level_for(rules, state, player).ideal_cities_percent;
  return rules.sizes[state.size].ideal_cities * (level * (1000 + b + s) + 100 * k);
}

Losses losses_of(const Rules& rules, const State& state, const City& city) {
  const CorruptionRules& numbers = rules.corruption;
  const City& capital = *city_with(rules, state, city.owner, &Improvement::palace);
  const City* second_seat = city_with(rules, state, city.owner, &Improvement::second_seat);
  const bool courthouse = has_a(rules, city, &Improvement::courthouse);

  int distance = state.world.shape.distance(city.at, capital.at);
  if (second_seat != nullptr) {
    distance = std::min(distance, state.world.shape.distance(city.at, second_seat->at));
  }
  int most = numbers.most;
  if (courthouse) most -= numbers.courthouse_relief;
  if (has_a(rules, city, &Improvement::second_seat)) most -= numbers.second_seat_relief;

  const Share by_distance = distance_share(rules, state, city, distance);
  const int rank = rank_of(state, city, capital);

  const int k = courthouse ? numbers.courthouse_thousandths : 0;
  const auto share_with = [&](int more_k) {
    const Share by_rank = rank_share(ideal_cities(rules, state, city.owner, k + more_k), rank);
    return at_most(sum_of_shares(by_distance, by_rank), std::max(0, most));
  };
  const Share corruption = share_with(0);
  if (city.temper != Temper::celebration) return {corruption, corruption};
  return {corruption, share_with(numbers.celebration_thousandths)};
}

}  // namespace limes::empire
