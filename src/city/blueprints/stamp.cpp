#include "city/blueprints/stamp.hpp"

#include "city/commands/plans.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

bool stands_already(const Rules& rules, const State& state, const Piece& piece) {
  for (const Point at : piece.footprint) {
    if (!state.bounds().contains(at)) return false;
    const std::vector<TypeId> layers = layers_at(rules, state, at);
    if (std::ranges::find(layers, piece.type) == layers.end()) return false;
  }
  return true;
}

/// The caller settles the layout afterwards.
StampPreview build_pieces(const Rules& rules, State& state, const Stamp& stamp, Blueprint drawn) {
  const Blueprint blueprint = turned(std::move(drawn), stamp.turns);
  StampPreview done{.area = {stamp.at.x, stamp.at.y, blueprint.width, blueprint.height}};
  for (Piece piece : blueprint.pieces) {
    piece.footprint.x += stamp.at.x;
    piece.footprint.y += stamp.at.y;
    if (stamp.without.contains(piece.type) || state.charter.withheld.contains(piece.type) ||
        stands_already(rules, state, piece)) {
      continue;
    }
    const Point corner = piece.footprint.corner();
    const bool lies_turned = piece.footprint.width != rules.buildings[piece.type].width;
    const Build build{piece.type, corner, corner, lies_turned};
    const Plan plan = plan_of(rules, state, build);
    if (plan.refusal) {
      done.blocked.push_back({piece, *plan.refusal});
      continue;
    }
    carry_out(rules, state, build, plan);
    done.built.push_back(piece);
    done.cost += plan.cost;
  }
  return done;
}

}  // namespace

Checked<StampPreview> preview_stamp(const Rules& rules, const State& state, const Stamp& stamp) {
  if (!state.bounds().grown_by(longest_blueprint_side).contains(stamp.at)) {
    return refuse("city-off-map");
  }
  if (!std::ranges::all_of(stamp.without,
                           [&](TypeId id) { return rules.buildings.contains(id); })) {
    return refuse("city-unknown-building");
  }
  Checked<Blueprint> blueprint = read_blueprint(rules, stamp.blueprint);
  if (!blueprint) return pass_on(blueprint);
  State trial = state;
  return build_pieces(rules, trial, stamp, std::move(*blueprint));
}

Checked<int> check_one(const Rules& rules, const State& state, const Stamp& stamp) {
  const Checked<StampPreview> preview = preview_stamp(rules, state, stamp);
  if (!preview) return pass_on(preview);
  if (!preview->built.empty()) return preview->cost;
  if (preview->blocked.empty()) return refuse("city-blueprint-nothing-to-build");
  return refuse(preview->blocked.front().why);
}

void apply_one(const Rules& rules, State& state, const Stamp& stamp) {
  build_pieces(rules, state, stamp, read_blueprint(rules, stamp.blueprint).value());
  settle_layout(rules, state);
}

}  // namespace limes::city
