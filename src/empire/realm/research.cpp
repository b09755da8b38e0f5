#include "empire/realm/research.hpp"

#include "empire/cities/output.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {

Checked<> check_tech(const Rules& rules, const Player& player, std::optional<TechId> tech) {
  if (player.knows(tech)) return {};
  return refuse(Message("empire-needs-tech").term("tech", rules.techs[*tech].key));
}

AgeId age_of(const Rules& rules, const Player& player) {
  AgeId age = AgeId::at(rules.ages.size() - 1);
  for (const TechId id : rules.techs.ids()) {
    if (rules.techs[id].required && !player.knows(id)) age = std::min(age, rules.techs[id].age);
  }
  return age;
}

Checked<> check_study(const Rules& rules, const Player& player, TechId tech) {
  if (player.knows(tech)) return refuse("empire-tech-known");
  if (!rules.techs[tech].studied) return refuse("empire-tech-not-studied");
  for (const TechId needed : rules.techs[tech].needs) {
    if (auto known = check_tech(rules, player, needed); !known) return known;
  }
  const AgeId age = rules.techs[tech].age;
  if (age > age_of(rules, player)) {
    return refuse(Message("empire-needs-age").term("age", rules.ages[age].key));
  }
  return {};
}

std::vector<TechId> tech_choices(const Rules& rules, const Player& player) {
  const AgeId age = age_of(rules, player);
  const auto is_known = [&](TechId id) { return player.knows(id); };
  std::vector<TechId> choices;
  for (const TechId id : rules.techs.ids()) {
    const Tech& tech = rules.techs[id];
    if (tech.studied && tech.age <= age && !is_known(id) &&
        std::ranges::all_of(tech.needs, is_known)) {
      choices.push_back(id);
    }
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
    if (!state.is_civilization(id) && id != player) continue;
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

std::vector<TechId> path_to_goal(const Rules& rules, const Player& player) {
  std::vector<TechId> path;
  if (!player.goal) return path;
  std::vector<TechId> open{*player.goal};
  for (const TechId id : rules.techs.ids()) {
    if (rules.techs[id].required && rules.techs[id].age < rules.techs[*player.goal].age) {
      open.push_back(id);
    }
  }
  IdSet<Tech> wanted;
  while (!open.empty()) {
    const TechId id = open.back();
    open.pop_back();
    if (wanted.add(id)) {
      open.insert(open.end(), rules.techs[id].needs.begin(), rules.techs[id].needs.end());
    }
  }

  // Whatever is in hand is finished first, if it is on the way.
  const auto effort = [&](TechId id) {
    return std::pair(id != player.research.tech, rules.techs[id].cost);
  };
  Player student{.techs = player.techs};
  while (true) {
    std::vector<TechId> choices = tech_choices(rules, student);
    std::erase_if(choices, [&](TechId id) { return !wanted.contains(id); });
    if (choices.empty()) return path;
    path.push_back(*std::ranges::min_element(choices, {}, effort));
    student.techs.add(path.back());
  }
}

void pursue_goal(const Rules& rules, Player& player) {
  if (player.knows(player.goal)) player.goal.reset();
  const std::vector<TechId> path = path_to_goal(rules, player);
  if (!path.empty()) player.research = switched_to(player.research, path.front());
}

void learn(const Rules& rules, State& state, PlayerId player, TechId tech) {
  Player& student = state.players[player];
  const AgeId former_age = age_of(rules, student);
  student.techs.add(tech);
  if (student.research.tech == tech) student.research = {};
  pursue_goal(rules, student);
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
  for (const CityId id : student.cities) {
    science += output_of(rules, state, state.cities[id]).science;
  }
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
