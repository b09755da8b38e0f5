#include "empire/realm/research.hpp"
#include "empire/world/start.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Player;
using empire::PlayerId;
using empire::TechId;

constexpr int most_gold = 100'000'000;

/// Our tree is not the file's, so whoever knows one of ours learns all that leads to it.
void fill_gaps_in_knowledge(const empire::Rules& rules, Player& player) {
  const IdSet<empire::Tech> known = player.techs;
  for (const TechId goal : known) {
    Player student{.goal = goal};
    for (const TechId step : empire::path_to_goal(rules, student)) player.techs.add(step);
  }
}

void teach(const Staging& staging, const Participant& source, Player& player) {
  const empire::Rules& rules = staging.rules;
  if (!source.techs.empty()) player.techs.clear();
  for (const int number : source.techs) {
    if (const auto tech = staging.find.tech(number)) player.techs.add(*tech);
  }
  const empire::AgeId age = staging.find.age(source.era).value_or(empire::AgeId{0});
  for (const TechId id : rules.techs.ids()) {
    if (rules.techs[id].required && rules.techs[id].age < age) player.techs.add(id);
  }
  if (staging.find.numbers.is_approximate) fill_gaps_in_knowledge(rules, player);
}

void resume_reign(const Staging& staging, const Reign& reign, Player& player) {
  const int science = std::clamp(reign.science_tenths, 0, 10);
  const int luxury = std::clamp(reign.luxury_tenths, 0, 10 - science);
  player.rates = {.science = science * empire::Rates::step, .luxury = luxury * empire::Rates::step};
  const std::optional<TechId> tech = staging.find.tech(reign.studying);
  if (!tech || !empire::check_study(staging.rules, player, *tech)) return;
  player.research = {tech, std::clamp(reign.science, 0, most_gold),
                     std::clamp(reign.turns_of_study, 0, staging.rules.research.most_turns)};
}

void endow(const Staging& staging, const Participant& source, Player& player) {
  const empire::Rules& rules = staging.rules;
  player.alive = source.alive;
  player.gold = std::clamp(source.gold.value_or(player.gold), 0, most_gold);
  player.government =
      staging.find.government(source.government.value_or(-1)).value_or(player.government);
  if (player.government == rules.revolution.anarchy) {
    player.revolution = empire::Revolution{rules.start.government, rules.revolution.least_turns};
  }
  teach(staging, source, player);
  if (source.reign) resume_reign(staging, *source.reign, player);
}

empire::Stance stance_between(const Reign& one, const Reign& other) {
  if (one.enemies[other.slot] || other.enemies[one.slot]) return empire::Stance::war;
  const bool met = one.contacts[other.slot] || other.contacts[one.slot];
  return met ? empire::Stance::peace : empire::Stance::unmet;
}

}  // namespace

void endow_players(Staging& staging) {
  const std::vector<Participant>& sources = staging.setting.players;
  for (const PlayerId id : staging.state.players.ids()) {
    Player& player = staging.state.players[id];
    empire::give_heritage(staging.rules, player);
    if (id.index() >= sources.size()) continue;
    const Participant& source = sources[id.index()];
    endow(staging, source, player);
    for (std::size_t other = 0; other < sources.size() && source.reign; ++other) {
      if (other == id.index()) continue;
      player.stances[PlayerId::at(other)] = stance_between(*source.reign, *sources[other].reign);
      player.relations[PlayerId::at(other)].since = staging.state.turn;
    }
  }
}

}  // namespace limes::import::civ3
