#include "siege/commands.hpp"

#include "siege/cycle/cycle.hpp"
#include "siege/design/draft.hpp"

namespace limes::siege {
namespace {

template <class Given>
concept Edit = requires(Draft draft, Given given) {
  edit(draft, given);
};

template <class Given>
std::optional<Side> side_of(const Given& given) {
  if constexpr (Edit<Given>) {
    return given.side;
  } else {
    return std::nullopt;
  }
}

/// S-PLAY-1. An edit is checked, previewed and applied by making it on a draft.
template <Edit Given>
Preview make_edit(Draft& draft, const Given& given) {
  const Checked<> made =
      draft.take_side(given.side).and_then([&] { return edit(draft, given); }).and_then([&] {
        return draft.finish();
      });
  Preview preview = draft.preview();
  if (!made) preview.refusal = made.error();
  return preview;
}

Checked<> check_command(const Rules& /*rules*/, const State& state, const RunCycles& run) {
  if (state.ending) return refuse("siege-is-over");
  if (run.cycles < 1) return refuse("siege-needs-cycles");
  return {};
}

void apply_command(const Rules& rules, State& state, const RunCycles& run) {
  for (int done = 0; done < run.cycles && !state.ending; ++done) run_cycle(rules, state);
}

Checked<> check_command(const Rules& /*rules*/, const State& /*state*/, const Rewind& /*rewind*/) {
  return {};
}

void apply_command(const Rules& rules, State& state, const Rewind& /*rewind*/) {
  state = begin(rules, std::move(state.battle), std::move(state.terms));
}

Checked<> check_command(const Rules& /*rules*/, const State& /*state*/, const Seek& seek) {
  if (seek.cycle < 0) return refuse("siege-no-such-cycle");
  return {};
}

void apply_command(const Rules& rules, State& state, const Seek& seek) {
  if (seek.cycle < state.cycle) apply_command(rules, state, Rewind{});
  apply_command(rules, state, RunCycles{seek.cycle - state.cycle});
}

template <Edit Given>
void apply_command(const Rules& rules, State& state, const Given& given) {
  edit_battle(rules, state.terms, state.battle, given);
  apply_command(rules, state, Rewind{});
}

template <class Given>
Preview preview_command(const Rules& rules, const State& state, const Given& given) {
  if constexpr (Edit<Given>) {
    if (state.cycle > 0) return {.refusal = Message("siege-has-begun")};
    Draft draft(rules, state.terms, state.battle);
    return make_edit(draft, given);
  } else {
    const Checked<> checked = check_command(rules, state, given);
    return checked ? Preview{} : Preview{.refusal = checked.error()};
  }
}

}  // namespace

std::optional<Side> side_edited(const Command& command) {
  return std::visit([](const auto& given) { return side_of(given); }, command);
}

Checked<> check(const Rules& rules, const State& state, const Command& command) {
  std::optional<Message> refusal = preview_of(rules, state, command).refusal;
  if (refusal) return refuse(std::move(*refusal));
  return {};
}

void apply(const Rules& rules, State& state, const Command& command) {
  std::visit([&](const auto& given) { apply_command(rules, state, given); }, command);
}

Preview preview_of(const Rules& rules, const State& state, const Command& command) {
  return std::visit([&](const auto& given) { return preview_command(rules, state, given); },
                    command);
}

Preview edit_battle(const Rules& rules, const Terms& terms, Battle& battle, const Command& edit) {
  assert(side_edited(edit));
  Draft draft(rules, terms, battle);
  Preview preview;
  std::visit(
      [&]<class Given>(const Given& given) {
        if constexpr (Edit<Given>) preview = make_edit(draft, given);
      },
      edit);
  if (!preview.refusal) battle = draft.battle();
  return preview;
}

}  // namespace limes::siege
