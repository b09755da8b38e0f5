#include "city/hazards/wildlife.hpp"

#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

/// Animals keep out of every building, gates among them.
bool open_to_animals(const State& state, Point at) {
  return footing_at(state, at) != Footing::blocked && !state.building_at(at);
}

int tiles_apart(Point a, Point b) {
  return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

Walker* nearest_prey(const Rules& rules, State& state, const Walker& predator) {
  const Point at = predator.at;
  Walker* nearest = nullptr;
  int least = rules.wildlife.hunting_range + 1;
  const int west = at.x - rules.wildlife.hunting_range;
  const auto across = static_cast<unsigned>(2 * rules.wildlife.hunting_range);
  for (Walker& walker : state.walkers) {
    // Nearly all are far off, which one axis is enough to tell.
    if (static_cast<unsigned>(walker.at.x - west) > across) continue;
    const int distance = steps_between(walker.at, at);
    if (distance >= least || walker.task == Task::roam || walker.leg == Leg::done) continue;
    if (walker.footing == Footing::afloat) continue;
    nearest = &walker;
    least = distance;
  }
  return nearest;
}

void attack(const Rules& rules, State& state, Walker& predator, Walker& prey) {
  if (rules.walkers[prey.type].armed) return retire(state, predator);
  announce(state, Tone::bad, Message("city-mauled").term("walker", rules.walkers[prey.type].key),
           prey.at);
  state.tally.died += count_of(prey.party);
  state.tally.left -= count_of(prey.party);  // As which retiring counts them.
  retire(state, prey);
  stand_by(state, predator, rules.wildlife.rest_ticks);
}

/// True if he had anyone to go for.
bool hunt(const Rules& rules, State& state, Walker& predator) {
  Walker* prey = nearest_prey(rules, state, predator);
  if (!prey) return false;
  if (steps_between(prey->at, predator.at) <= 1) {
    attack(rules, state, predator, *prey);
    return true;
  }
  const int farthest = rules.wildlife.range + rules.wildlife.hunting_range;
  for (const Heading heading : headings) {
    const Point next = predator.at + step_of(heading);
    if (tiles_apart(next, prey->at) > tiles_apart(predator.at, prey->at)) continue;
    if (!open_to_animals(state, next) || steps_between(next, *predator.den) > farthest) continue;
    set_out(rules, state, predator, Leg::out, {{heading}, Footing::open});
    return true;
  }
  return false;
}

}  // namespace

void release_herds(State& state) {
  for (const Herd& herd : std::exchange(state.script.herds, {})) {
    for (int head = 1; head <= herd.size; ++head) {
      stand_by(state,
               add_walker(state,
                          {.type = herd.animal, .task = Task::roam, .den = herd.at, .at = herd.at}),
               head);
    }
  }
}

void roam(const Rules& rules, State& state, Walker& animal) {
  const bool predator = rules.walkers[animal.type].predator;
  if (predator && hunt(rules, state, animal)) return;

  const Heading heading = headings[state.random.below(count_of(headings))];
  const Point next = animal.at + step_of(heading);
  const bool strays = steps_between(next, *animal.den) >
                      std::max(rules.wildlife.range, steps_between(animal.at, *animal.den));
  if (state.random.chance(1, 2) && !strays && open_to_animals(state, next)) {
    return set_out(rules, state, animal, Leg::out, {{heading}, Footing::open});
  }
  // A predator looks about him at least once a day.
  const int longest = predator ? rules.time.ticks_per_day : rules.wildlife.rest_ticks;
  stand_by(state, animal, state.random.between(divide_up(longest, 2), longest));
}

}  // namespace limes::city
