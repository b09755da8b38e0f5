#include "empire/ai/cities/culture.hpp"
#include "empire/ai/goals.hpp"
#include "empire/turn/vote.hpp"

namespace limes::empire::ai {
namespace {

constexpr int commanding_lead = 130;  // Percent of every rival's score.

/// Whether one of our traits cheapens a building of some kind.
template <class Kind>
bool has_a_gift_for(const View& view, Kind is_of_kind) {
  const Rules& rules = view.rules();
  return std::ranges::any_of(view.me().traits, [&](Id<Trait> trait) {
    return std::ranges::any_of(rules.traits[trait].half_price, [&](ImprovementId id) {
      return is_of_kind(rules.improvements[id]);
    });
  });
}

bool is_warlike(const View& view) {
  return has_a_gift_for(view, [](const Improvement& improvement) { return improvement.barracks; });
}

/// A devout people sets out for culture before any projection could favour it.
bool hopes_for_culture(const View& view) {
  const bool early = 2 * view.turn() < view.rules().calendar.turn_limit;
  return early && view.me().culture_goals &&
         has_a_gift_for(view, [](const Improvement& improvement) { return improvement.calms > 0; });
}

bool towers_over_all(const View& view) {
  return std::ranges::all_of(view.contacts(), [&](PlayerId rival) {
    return scaled(*view.score_of(rival), commanding_lead, 100) <= view.me().score();
  });
}

/// A vote that we would lose might be a rival's to win.
bool has_the_votes(const View& view) {
  const std::vector<PlayerId> contacts = view.contacts();
  const auto friends = std::ranges::count_if(contacts, [&](PlayerId contact) {
    return would_back(view.rules(), view.attitude_of(contact), *view.score_of(contact),
                      view.me().score());
  });
  return 2 * (friends + 1) > count_of(contacts) + 1;
}

/// E-WIN-7. The engine votes this way for an AI, but a human's seat must say so.
void cast_ballot(const Council& council) {
  const View& view = council.view;
  if (view.vote()->candidates.contains(view.player())) return;
  council.order(CastBallot{view.favourite_candidate()});
}

}  // namespace

Ambition ambition_of(const View& view) {
  if (hopes_for_culture(view) || culture_can_win(view)) return Ambition::culture;
  return is_warlike(view) || towers_over_all(view) ? Ambition::conquest : Ambition::science;
}

void claim_victory(Council& council) {
  const View& view = council.view;
  if (view.vote() && view.me().human) cast_ballot(council);
  if (view.check(Launch{})) council.order(Launch{});
  if (view.check(CallVote{}) && has_the_votes(view)) council.order(CallVote{});
}

}  // namespace limes::empire::ai
