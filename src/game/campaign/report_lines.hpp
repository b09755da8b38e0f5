#pragma once

#include "game/campaign/town_card.hpp"

namespace limes::game {

/// G-REPORT-1: a line for each subject, or none for a town with no report.
std::vector<ReportLine> report_lines(const Game& game, const Town& town);

}  // namespace limes::game
