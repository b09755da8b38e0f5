#include "siege/view/queries.hpp"

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

Checked<Answer> answer_query(const State& state, Field& field, const FieldQuery& /*query*/) {
  FieldAnswer whole;
  for (const Point at : state.board().ground.bounds()) whole.totals.push_back(field.total(at));
  return whole;
}

Checked<Answer> answer_query(const State& state, Field& field, const WayQuery& query) {
  if (!state.board().ground.contains(query.from)) return refuse("siege-off-the-board");
  return WayAnswer{field.total(query.from), way_from(state, field, query.from, whole_way)};
}

}  // namespace

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query) {
  Field field;
  update_field(rules, state, field);
  return std::visit([&](const auto& asked) { return answer_query(state, field, asked); }, query);
}

}  // namespace limes::siege
