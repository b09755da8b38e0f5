#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"

namespace limes::siege {
namespace {

Troop* attacker_on(State& state, Point at) {
  const std::optional<Id<Troop>> id = state.contents[at].troop;
  if (!id) return nullptr;
  Troop& troop = state.troops[*id];
  return troop.side == Side::attack && troop.alive() ? &troop : nullptr;
}

void spring_pit(const Rules& rules, State& state, Id<Work> pit, Point at) {
  Troop* victim = attacker_on(state, at);
  if (victim == nullptr) return;
  victim->health = 0;
  state.events.push_back({state.cycle, Effect::pit, at, at});
  bring_down(rules, state, pit);
}

void tip_oil(const Rules& rules, State& state, Id<Work> pot, Point at) {
  const bool wall_stands = state.contents[at].work.has_value();
  if (!wall_stands) return bring_down(rules, state, pot);

  const WorkKind& kind = kind_of(rules, state, pot);
  std::vector<Troop*> crowd;
  for (const Point below :
       Rect::cell(at).grown_by(kind.range).clipped_to(state.contents.bounds())) {
    if (Troop* troop = attacker_on(state, below)) crowd.push_back(troop);
  }
  if (count_of(crowd) < kind.crowd) return;
  for (Troop* victim : crowd) {
    victim->health = std::max(0, victim->health - roll_harm(rules, state, kind.harm));
    state.events.push_back({state.cycle, Effect::oil, at, victim->at});
  }
  bring_down(rules, state, pot);
}

}  // namespace

void ballistae_shoot(const Rules& rules, State& state, const Ranks& attackers) {
  const auto is_engine = [&](const Troop& foe) { return rules.troops[foe.kind].engine; };
  const auto is_anyone = [](const Troop& /*foe*/) { return true; };
  for (const Id<Work> ballista : state.ballistae) {
    const WorkKind& kind = kind_of(rules, state, ballista);
    if (state.points[ballista] == 0 || state.cycle % kind.reload != 0) continue;
    const Point from = state.board().works[ballista].footprint.centre();
    std::optional<Id<Troop>> target = attackers.nearest(state, from, kind.range, is_engine);
    if (!target) target = attackers.nearest(state, from, kind.range, is_anyone);
    if (!target) continue;
    state.troops[*target].health = 0;
    state.events.push_back({state.cycle, Effect::bolt, from, state.troops[*target].at});
  }
}

void spring_traps(const Rules& rules, State& state) {
  for (const Id<Work> trap : state.traps) {
    if (state.points[trap] == 0) continue;
    const Point at = state.board().works[trap].footprint.corner();
    if (kind_of(rules, state, trap).form == WorkForm::pit) {
      spring_pit(rules, state, trap, at);
    } else {
      tip_oil(rules, state, trap, at);
    }
  }
}

}  // namespace limes::siege
