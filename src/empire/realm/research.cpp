#include "empire/realm/research.hpp"

#include "empire/cities/output.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {

AgeId age_of(const Rules& rules, const Player& player) {
  AgeId age = AgeId::at(rules.ages.size() - 1);
  for (const TechId id : rules.techs.ids()) {
    if (rules.techs[id].required && !player.knows(id)) age = std::min(age, rules.techs[id].age);
  }
  return age;
}

Checked<> check_study(const Rules& rules, const Player& player, TechId tech) {
  if (player.knows(tech)) return refuse("empire-tech-known");
  for (const TechId needed : rules.techs[tech].needs) {
    if (player.knows(needed)) continue;
    return refuse(Message("empire-needs-tech").term("tech", rules.techs[needed].key));
  }
  const AgeId age = rules.techs[tech].age;
  if (age > age_of(rules, player))
    return refuse(Message("empire-needs-age").term("age", rules.ages[age].key));
  return {};
}

std::vector<TechId> tech_choices(const Rules& rules, const Player& player) {
  std::vector<TechId> choices;
  for (const TechId id : rules.techs.ids()) {
    if (check_study(rules, player, id)) choices.push_back(id);
  }
  return choices;
}

int tech_cost(const Rules& rules, const State& state, PlayerId player, TechId tech) {
  constexpr int full_ease = 10;
  const Player& student = state.players[player];
  std::int64_t alive = 0;
  std::int64_t teachers = 0;
  for (const PlayerId id : state.players.ids()) {
    const Player& other = state.players[id];
    if (!other.alive && id != player) continue;
    ++alive;
    if (id != player && student.stances[id] != Stance::unmet && other.knows(tech)) ++teachers;
  }
  const int ai_cost = rules.difficulties[state.difficulty].ai_cost;
  const int ease = student.human ? std::min(full_ease, ai_cost) : full_ease;
  const std::int64_t base =
      std::int64_t{rules.sizes[state.size].research_scale} * rules.techs[tech].cost;
  const std::int64_t whole = rules.research.rivals_percent * alive;
  return static_cast<int>(base * (whole - 100 * teachers) / (whole * ease));
}

Research switched_to(Research research, TechId tech) {
  if (research.tech && research.tech != tech) research.turns = 0;
  research.tech = tech;
  return research;
}

std::optional<int> turns_to_learn(const Rules& rules, const State& state, PlayerId player,
                                  TechId tech, int science_per_turn) {
  if (science_per_turn == 0) return std::nullopt;
  const Research research = switched_to(state.players[player].research, tech);
  const int missing = std::max(0, tech_cost(rules, state, player, tech) - research.science);
  const int in_all = std::clamp(research.turns + divide_up(missing, science_per_turn),
                                rules.research.least_turns, rules.research.most_turns);
  return std::max(1, in_all - research.turns);
}

void learn(const Rules& rules, State& state, PlayerId player, TechId tech) {
  Player& student = state.players[player];
  const AgeId former_age = age_of(rules, student);
  student.techs.add(tech);
  if (student.research.tech == tech) student.research = {};
  notify(state, player, Tone::good, std::nullopt,
         Message("empire-tech-learnt").term("tech", rules.techs[tech].key));
  if (const AgeId age = age_of(rules, student); age != former_age) {
    notify(state, player, Tone::good, std::nullopt,
           Message("empire-new-age").term("age", rules.ages[age].key));
  }
  refresh_network(rules, state, player);
}

void advance_research(const Rules& rules, State& state, PlayerId player) {
  Player& student = state.players[player];
  if (student.techs.size() == rules.techs.size()) return;
  int science = 0;
  for (const CityId id : student.cities)
    science += output_of(rules, state, state.cities[id]).science;
  if (science == 0) return;

  Research& research = student.research;
  research.science += science;
  ++research.turns;
  if (!research.tech || research.turns < rules.research.least_turns) return;
  if (research.turns >= rules.research.most_turns ||
      research.science >= tech_cost(rules, state, player, *research.tech)) {
    learn(rules, state, player, *research.tech);
  }
}

}  // namespace limes::empire
