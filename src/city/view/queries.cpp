#include "city/view/queries.hpp"

#include "city/view/inspection.hpp"
#include "city/view/overlays.hpp"
#include "city/view/preview.hpp"
#include "city/view/walker_details.hpp"

namespace limes::city {
namespace {

Checked<Answer> answer_one(const Rules& rules, const State& state, const PreviewQuery& query) {
  return preview_of(rules, state, query);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const InspectQuery& query) {
  if (!state.bounds().contains(query.at)) return refuse("city-off-map");
  return inspect(rules, state, query.at);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const OverlayQuery& query) {
  if (query.overlay == Overlay::service &&
      !rules.services.contains(query.service.value_or(Id<Service>{}))) {
    return refuse("city-unknown-service");
  }
  return overlay_map(rules, state, query);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const WalkerQuery& query) {
  const auto walker = std::ranges::find(state.walkers, query.serial, &Walker::serial);
  if (walker == state.walkers.end() || walker->leg == Leg::done) return refuse("city-walker-gone");
  return walker_details(rules, state, *walker);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const AdviserQuery& query) {
  switch (query.adviser) {
    case Adviser::labour: return labour_report(rules, state);
    case Adviser::money: return money_report(rules, state);
    case Adviser::population: return population_report(rules, state);
    case Adviser::trade: return trade_report(rules, state);
    case Adviser::religion: return religion_report(rules, state);
    case Adviser::health: return health_report(rules, state);
    case Adviser::education: return education_report(rules, state);
    case Adviser::entertainment: return entertainment_report(rules, state);
    case Adviser::military: return military_report(rules, state);
    case Adviser::emperor: return emperor_report(rules, state);
    default: return ratings_report(rules, state);
  }
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const HistoryQuery& /*query*/) {
  return history_of(rules, state);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const StampQuery& query) {
  return preview_stamp(rules, state, query.stamp);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const CopyQuery& query) {
  Checked<std::string> text = copy_blueprint(rules, state, query.from, query.to);
  if (!text) return pass_on(text);
  return CopiedBlueprint{std::move(*text)};
}

Checked<Answer> answer_one(const Rules& rules, const State& /*state*/,
                           const BlueprintQuery& query) {
  Checked<Blueprint> blueprint = read_blueprint(rules, query.text);
  if (!blueprint) return pass_on(blueprint);
  BlueprintView view{blueprint->width, blueprint->height, std::move(blueprint->pieces)};
  for (const Piece& piece : view.pieces) view.cost += rules.buildings[piece.type].cost;
  return view;
}

}  // namespace

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query) {
  return std::visit([&](const auto& one) { return answer_one(rules, state, one); }, query);
}

}  // namespace limes::city
