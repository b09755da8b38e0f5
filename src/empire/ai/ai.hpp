#pragma once

#include <functional>

#include "empire/view/view.hpp"

namespace limes::empire::ai {

/// Gives one command, and says whether it was accepted. It may reload the state in place.
using Submit = std::function<bool(const Command&)>;

/// Plays the viewer's whole turn, and ends it.
void play_turn(const View& view, const Submit& submit);

/// The job that the AI would give to one of the viewer's workers.
std::optional<Work> choose_work(const View& view, UnitId worker);

}  // namespace limes::empire::ai
