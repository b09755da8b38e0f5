#pragma once

#include "empire/commands/handlers.hpp"
#include "empire/view/queries.hpp"

/// Each query's own answer.
namespace limes::empire {

Checked<Answer> answer(const Asking& asking, const CityQuery& query);
Checked<Answer> answer(const Asking& asking, const OrdersQuery& query);
Checked<Answer> answer(const Asking& asking, const PlanQuery& query);
Checked<Answer> answer(const Asking& asking, const TileQuery& query);
Checked<Answer> answer(const Asking& asking, const BorderQuery& query);
Checked<Answer> answer(const Asking& asking, const TechQuery& query);
Checked<Answer> answer(const Asking& asking, const HistoryQuery& query);
Checked<Answer> answer(const Asking& asking, const VictoryQuery& query);
Checked<Answer> answer(const Asking& asking, const TradeQuery& query);

inline std::optional<Message> refusal_to(const Asking& asking, const Command& command) {
  const Checked<> legal = asking.view().check(command);
  if (legal) return std::nullopt;
  return legal.error();
}

}  // namespace limes::empire
