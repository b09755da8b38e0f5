#pragma once

/// Offsets in the scenario block. Its lists are stored column by column.
namespace limes::import::caesar3::block {

inline constexpr int list_length = 20;

inline constexpr int start_year = 0;
inline constexpr int request_goods = 54;
inline constexpr int invasion_kinds = 214;
inline constexpr int funds = 376;
inline constexpr int width = 388;
inline constexpr int height = 392;
inline constexpr int first_cell = 396;
inline constexpr int description = 404;
inline constexpr int description_length = 64;
inline constexpr int briefing = 468;
inline constexpr int briefing_length = 522;
inline constexpr int open_play = 1012;
inline constexpr int herd_columns = 1016;
inline constexpr int quota_change_years = 1032;
inline constexpr int price_change_years = 1152;
inline constexpr int gladiator_revolt = 1272;
inline constexpr int change_of_emperor = 1280;
inline constexpr int chance_events = 1288;
inline constexpr int fishing_columns = 1316;
inline constexpr int rome_feeds_city = 1468;
inline constexpr int permissions = 1472;
inline constexpr int rating_goals = 1572;
inline constexpr int rating_goals_on = 1588;
inline constexpr int time_limit_on = 1592;
inline constexpr int time_limit = 1596;
inline constexpr int survival_goal_on = 1600;
inline constexpr int earthquake = 1608;
inline constexpr int population_goal_on = 1616;
inline constexpr int population_goal = 1620;
inline constexpr int entry = 1628;
inline constexpr int exit = 1632;
inline constexpr int river_entry = 1668;
inline constexpr int rescue = 1676;
inline constexpr int milestone_years = 1680;
inline constexpr int climate = 1704;

}  // namespace limes::import::caesar3::block
