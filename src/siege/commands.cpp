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
Checked<> make_edit(const State& state, Draft& draft, const Given& given) {
  if (state.cycle > 0) return refuse("siege-has-begun");
  return draft.take_side(given.side).and_then([&] { return edit(draft, given); }).and_then([&] {
    return draft.finish();
  });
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
Checked<> check_command(const Rules& rules, const State& state, const Given& given) {
  Draft draft(rules, state.terms, state.battle);
  return make_edit(state, draft, given);
}

template <Edit Given>
void apply_command(const Rules& rules, State& state, const Given& given) {
  Draft draft(rules, state.terms, state.battle);
  if (make_edit(state, draft, given)) state = begin(rules, draft.battle(), state.terms);
}

template <class Given>
Preview preview_command(const Rules& rules, const State& state, const Given& given) {
  Preview preview;
  Checked<> checked;
  if constexpr (Edit<Given>) {
    Draft draft(rules, state.terms, state.battle);
    checked = make_edit(state, draft, given);
    const Tracks& tracks = draft.tracks();
    preview = {tracks.cells, tracks.blocked, tracks.count, tracks.cost, {}, tracks.obstacle};
  } else {
    checked = check_command(rules, state, given);
  }
  if (!checked) preview.refusal = checked.error();
  return preview;
}

}  // namespace

std::optional<Side> side_edited(const Command& command) {
  return std::visit([](const auto& given) { return side_of(given); }, command);
}

Checked<> check(const Rules& rules, const State& state, const Command& command) {
  return std::visit([&](const auto& given) { return check_command(rules, state, given); }, command);
}

void apply(const Rules& rules, State& state, const Command& command) {
  std::visit([&](const auto& given) { apply_command(rules, state, given); }, command);
}

Preview preview_of(const Rules& rules, const State& state, const Command& command) {
  return std::visit([&](const auto& given) { return preview_command(rules, state, given); },
                    command);
}

}  // namespace limes::siege
