#include "empire/land/yields.hpp"
#include "empire/view/answers.hpp"

namespace limes::empire {

Checked<Answer> answer(const Asking& asking, const TileQuery& query) {
  const View view = asking.view();
  if (!view.shape().contains(query.at)) return refuse("empire-off-the-map");
  if (!view.explored(query.at)) return refuse("empire-unexplored");
  const Terrain& terrain = view.terrain(query.at);
  return TileReport{.at = query.at,
                    .yield = tile_yield(asking.rules, view.me(), view.tile(query.at)),
                    .move = terrain.move,
                    .defence = terrain.defence,
                    .fresh_water = view.has_fresh_water(query.at)};
}

Checked<Answer> answer(const Rules& rules, const State& state, PlayerId player,
                       const Query& query) {
  return std::visit(
      [&](const auto& asked) {
        return answer(Asking{rules, state, player}, asked);
      },
      query);
}

}  // namespace limes::empire
