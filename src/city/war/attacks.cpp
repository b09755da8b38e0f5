#include "city/war/attacks.hpp"

#include "city/government/ratings.hpp"
#include "city/layout/defences.hpp"
#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

Message alarm_for(Foe foe) {
  if (foe == Foe::rebels) return Message("city-attack-rebels");
  return Message(foe == Foe::emperor ? "city-attack-emperor" : "city-attack-invaders");
}

void begin_attack(const Rules& rules, State& state, Attack attack) {
  if (attack.men == 0 || !anchor_of(rules, state)) return;
  if (attack.foe == Foe::invaders && state.religion.doomed_invaders > 0) {
    const int doomed = std::min(attack.men, state.religion.doomed_invaders);
    state.religion.doomed_invaders -= doomed;
    attack.men -= doomed;
    announce(state, Tone::good, Message("city-attack-doomed").number("men", doomed), attack.entry);
    if (attack.men == 0) return;
  }
  announce(state, Tone::bad, alarm_for(attack.foe).number("men", attack.men), attack.entry);
  state.war.attacks.push_back(attack);
}

/// C-WAR-3.
void heed_emperor(const Rules& rules, State& state) {
  const WarRules& war = rules.war;
  std::optional<int>& due = state.war.emperor_due;
  if (!due) {
    if (state.ratings.favour > war.wrath_favour) return;
    due = today(rules, state) + war.wrath_days;
    announce(state, Tone::bad, Message("city-emperor-marches").number("favour", war.mercy_favour));
  } else if (state.ratings.favour >= war.mercy_favour) {
    due.reset();
    announce(state, Tone::good, Message("city-emperor-relents"));
  } else if (today(rules, state) >= *due) {
    due.reset();
    begin_attack(rules, state, emperors_attack(rules, state));
    ++state.war.emperors_attacks;
  }
}

void bury(State& state, Casualties casualties) {
  Building* post = state.buildings.find(casualties.post);
  if (!post || !post->garrison) return;
  Garrison& garrison = *post->garrison;
  garrison.men -= std::clamp(casualties.men, 0, garrison.men);
  // The untrained fall first.
  garrison.trained = std::min(garrison.trained, garrison.men);
}

void celebrate(const Rules& rules, State& state, const Attack& attack) {
  ++state.war.repelled;
  announce(state, Tone::good, Message("city-attack-repelled"), attack.entry);
  if (attack.foe != Foe::emperor || state.ratings.favour >= rules.war.respect_below) return;
  change_rating(state.ratings.favour, rules.war.respect);
  announce(state, Tone::good, Message("city-emperor-respects").number("favour", rules.war.respect));
}

void suffer_defeat(const Rules& rules, State& state, const Anchor& anchor) {
  if (anchor.vital) {
    if (!state.outcome) state.outcome = Outcome::lost;
    return announce(state, Tone::bad, Message("city-attack-conquered"), anchor.footprint.centre());
  }
  const int sum = scaled(std::max(0, state.finance.treasury()), rules.war.plunder_percent, 100);
  state.finance.this_year.theft += sum;
  announce(state, Tone::bad, Message("city-attack-plundered").number("sum", sum),
           anchor.footprint.centre());
}

}  // namespace

std::vector<Company> companies_of(const Rules& rules, const Attack& attack) {
  std::vector<Company> companies;
  int percent_so_far = 0;
  int men_so_far = 0;
  for (const Contingent& part : rules.armies[attack.army].troops) {
    percent_so_far += part.percent;
    const int men = divide_up(attack.men * percent_so_far, 100) - men_so_far;
    men_so_far += men;
    if (men > 0) companies.push_back({part.troop, men});
  }
  return companies;
}

std::optional<Anchor> anchor_of(const Rules& rules, const State& state) {
  if (state.keep) return Anchor{*state.keep, true};
  const std::vector<BuildingId>& senates = state.caches.by_type[rules.war.senate];
  if (!senates.empty()) return Anchor{state.buildings[senates.front()].footprint, true};
  const Building* best = nullptr;
  for (const BuildingId id : state.caches.houses) {
    const Building& home = state.buildings[id];
    if (home.inhabited() && (!best || home.house->level > best->house->level)) best = &home;
  }
  if (!best) return std::nullopt;
  return Anchor{best->footprint, false};
}

std::vector<Defenders> defenders_of(const Rules& rules, const State& state) {
  std::vector<Defenders> all;
  for (const Role role : {Role::tower, Role::fort}) {
    for (const BuildingId id : all_of_role(state, role)) {
      const Building& post = state.buildings[id];
      if (post.garrison->men == 0) continue;
      const Building& ground = post.annex ? state.buildings[*post.annex] : post;
      all.push_back({id, ground.footprint, role == Role::tower,
                     Company{rules.buildings[post.type].quarters->troop, post.garrison->men},
                     post.garrison->trained});
    }
  }
  return all;
}

void count_the_cost(const Rules& rules, State& state, const AttackResult& result) {
  for (const Casualties casualties : result.fallen) bury(state, casualties);
  for (const Point at : result.ruined) ruin(rules, state, at);
}

void end_attack(const Rules& rules, State& state, const AttackResult& result) {
  const Attack attack = state.war.attacks.front();
  state.war.attacks.erase(state.war.attacks.begin());
  const std::optional<Anchor> anchor = anchor_of(rules, state);
  count_the_cost(rules, state, result);
  if (result.repelled) {
    celebrate(rules, state, attack);
  } else if (anchor) {
    suffer_defeat(rules, state, *anchor);
  }
  if (state.outcome == Outcome::lost || !anchor_of(rules, state)) state.war.attacks.clear();
}

Attack attack_of(const Rules& rules, const State& state, const Invasion& invasion) {
  const WarRules& war = rules.war;
  const int men = scaled(invasion.size, rules.difficulties[state.difficulty].enemy_percent, 100);
  return {invasion.uprising ? Foe::rebels : Foe::invaders,
          invasion.army.value_or(invasion.uprising ? war.rebels : war.invaders),
          invasion.entry.value_or(state.land.entry), std::min(war.most_invaders, men)};
}

Attack emperors_attack(const Rules& rules, const State& state) {
  const std::vector<int>& sizes = rules.war.emperors_men;
  const int size = sizes[std::min(state.war.emperors_attacks, count_of(sizes) - 1)];
  Attack attack = attack_of(rules, state, {.size = size, .army = rules.war.emperors_army});
  attack.foe = Foe::emperor;
  return attack;
}

void run_invasions(const Rules& rules, State& state) {
  const int year = rules.time.months_per_year;
  for (const Invasion& invasion : state.region.invasions) {
    const int months = invasion.month - months_passed(rules, state);
    const Attack attack = attack_of(rules, state, invasion);
    if (months == 0) begin_attack(rules, state, attack);
    if (months <= 0 || months % year != 0 || invasion.uprising) continue;
    if (months / year > rules.war.warning_years) continue;
    announce(
        state, Tone::bad,
        Message("city-invasion-warning").number("years", months / year).number("men", attack.men),
        attack.entry);
  }
}

void run_threats(const Rules& rules, State& state) {
  if (rules.war.emperor_attacks) heed_emperor(rules, state);
  const int rebels = std::exchange(state.religion.rebels, 0);
  if (rebels == 0) return;
  begin_attack(rules, state, {Foe::rebels, rules.war.rebels, state.land.exit, rebels});
}

}  // namespace limes::city
