#include "siege/view/queries.hpp"

#include "siege/cycle/cycle.hpp"
#include "siege/field/weights.hpp"
#include "siege/text/design_text.hpp"

namespace limes::siege {
namespace {

Field present_field(const Rules& rules, const State& state) {
  Field field;
  update_field(rules, state, field);
  return field;
}

Checked<Answer> answer_query(const Rules& rules, const State& state, const FieldQuery& /*query*/) {
  const Field field = present_field(rules, state);
  FieldAnswer whole;
  for (const Point at : state.board().ground.bounds()) whole.totals.push_back(field.total(at));
  return whole;
}

Checked<Answer> answer_query(const Rules& rules, const State& state, const WayQuery& query) {
  if (!state.board().ground.contains(query.from)) return refuse("siege-off-the-board");
  const Field field = present_field(rules, state);
  return WayAnswer{field.total(query.from), way_from(state, field, query.from)};
}

Checked<Answer> answer_query(const Rules& rules, const State& state, const PreviewQuery& query) {
  return preview_of(rules, state, query.command);
}

Checked<Answer> answer_query(const Rules& rules, const State& state, const TextQuery& query) {
  if (!state.terms.means(query.side)) return refuse("siege-not-your-side");
  return TextAnswer{write_design(rules, state.battle, query.side)};
}

Checked<Answer> answer_query(const Rules& rules, const State& state,
                             const TimelineQuery& /*query*/) {
  State unseen = begin(rules, state.battle);
  Timeline timeline;
  while (true) {
    timeline.attackers.push_back(count_alive(unseen, Side::attack));
    timeline.defenders.push_back(count_alive(unseen, Side::defence));
    if (unseen.ending) break;
    run_cycle(rules, unseen);
  }
  timeline.cycles = unseen.cycle;
  timeline.breaches = breaches_of(rules, unseen);
  return timeline;
}

}  // namespace

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query) {
  return std::visit([&](const auto& asked) { return answer_query(rules, state, asked); }, query);
}

}  // namespace limes::siege
