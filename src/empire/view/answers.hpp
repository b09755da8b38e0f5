#pragma once

#include "empire/commands/handlers.hpp"
#include "empire/view/queries.hpp"

/// Each query's own answer.
namespace limes::empire {

Checked<Answer> answer(const Asking& asking, const CityQuery& query);
Checked<Answer> answer(const Asking& asking, const OrdersQuery& query);
Checked<Answer> answer(const Asking& asking, const PlanQuery& query);
Checked<Answer> answer(const Asking& asking, const TileQuery& query);

}  // namespace limes::empire
