#include "empire/turn/vote.hpp"

#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/worth.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/victory.hpp"

namespace limes::empire {
namespace {

std::optional<PlayerId> ballot_of(const Rules& rules, const State& state, const Vote& vote,
                                  PlayerId voter) {
  if (vote.candidates.contains(voter)) return voter;
  if (state.players[voter].human) return state.players[voter].ballot;
  return favourite_of(rules, state, vote, voter);
}

}  // namespace

bool would_back(const Rules& rules, int attitude, int voters_score, int candidates_score) {
  return attitude > rules.deals.attitude_per_deal && candidates_score >= voters_score;
}

std::optional<PlayerId> favourite_of(const Rules& rules, const State& state, const Vote& vote,
                                     PlayerId voter) {
  std::optional<PlayerId> favourite;
  int liking = 0;
  for (const PlayerId candidate : vote.candidates) {
    if (!are_contacts(state, voter, candidate)) continue;
    const int attitude = attitude_between(rules, state, voter, candidate).total();
    const bool worthy =
        would_back(rules, attitude, state.players[voter].score(), state.players[candidate].score());
    if (!worthy || attitude <= liking) continue;
    favourite = candidate;
    liking = attitude;
  }
  return favourite;
}

Checked<> check_calling_vote(const Rules& rules, const State& state, PlayerId player) {
  if (!is_enabled(rules, Victory::diplomacy)) return refuse("empire-victory-off");
  if (wonder_effect(rules, state, player, &Improvement::council) == 0) {
    return refuse("empire-needs-council");
  }
  const int wait =
      state.last_vote ? *state.last_vote + rules.victory.vote_interval - state.turn : 0;
  if (wait > 0 || state.vote) {
    return refuse(Message("empire-vote-too-soon").number("turns", std::max(1, wait)));
  }
  return {};
}

void call_vote(const Rules& rules, State& state, PlayerId caller) {
  const Census census = take_census(rules, state);
  Vote vote{.called = state.turn};
  vote.candidates.add(caller);
  std::optional<PlayerId> most_populous;
  for (const PlayerId id : state.players.ids()) {
    state.players[id].ballot.reset();
    if (id == caller || !state.is_civilization(id)) continue;
    if (std::max(census.land_percent(id), census.population_percent(id)) >=
        rules.victory.candidate_percent) {
      vote.candidates.add(id);
    }
    if (!most_populous || census.population[id] > census.population[*most_populous]) {
      most_populous = id;
    }
  }
  if (vote.candidates.size() == 1 && most_populous) vote.candidates.add(*most_populous);
  state.vote = std::move(vote);
  state.last_vote = state.turn;
  notify_all(state, about(rules, state, caller, "empire-vote-called"));
}

std::optional<PlayerId> count_vote(const Rules& rules, State& state) {
  if (!state.vote || state.turn <= state.vote->called + 1) return std::nullopt;
  const Vote vote = *std::exchange(state.vote, std::nullopt);
  ById<Player, int> votes(state.players.size(), 0);
  int voters = 0;
  for (const PlayerId voter : state.players.ids()) {
    if (!state.is_civilization(voter)) continue;
    ++voters;
    if (const auto choice = ballot_of(rules, state, vote, voter)) ++votes[*choice];
  }
  std::optional<PlayerId> elected;
  for (const PlayerId candidate : vote.candidates) {
    notify_all(state, about(rules, state, candidate, "empire-vote-counted")
                          .number("votes", votes[candidate])
                          .number("voters", voters));
    if (2 * votes[candidate] > voters) elected = candidate;
  }
  return elected;
}

}  // namespace limes::empire
