#pragma once

#include "city/work/surveys.hpp"

/// Goods on their way: carters who take a load away, and fetchers who go to get some.
namespace limes::city {

/// The nearest depot of one role that accepts a load.
std::optional<Errand> nearest_taker(const Rules& rules, State& state, Point from, GoodId good,
                                    Role role);

/// C-PROD-5: the nearest of the first kind that accepts it.
std::optional<Errand> best_taker(const Rules& rules, State& state, Point from, GoodId good);

/// The nearest warehouse that holds a load and may let it go.
std::optional<Errand> nearest_giver(const Rules& rules, State& state, Point from, GoodId good);

/// Sends a building's carter off with a load that has just left its stock or its fields.
void send_carter(const Rules& rules, State& state, Building& from, GoodId good,
                 std::optional<Errand> errand);

/// Sends a buyer or fetcher, or with the task `supply` a second carter, for some of a good.
void send_fetcher(const Rules& rules, State& state, Building& home, Task task, GoodId good,
                  Errand errand);

/// True when he is at his goal and has left all of his load there.
bool hand_in(const Rules& rules, State& state, Walker& carter);

/// C-PROD-4: on this errand, or with none back to stand by his own building and try again.
void carry_on(const Rules& rules, State& state, Walker& carter, std::optional<Errand> errand);

void end_delivery_leg(const Rules& rules, State& state, Walker& carter);
void end_fetching_leg(const Rules& rules, State& state, Walker& fetcher);

}  // namespace limes::city
