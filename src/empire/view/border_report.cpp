#include "empire/view/answers.hpp"
#include "empire/view/forecast.hpp"

namespace limes::empire {
namespace {

constexpr int border_horizon = 30;

const Claimant* best_challenger(const BorderCase& borders, const Claimant& holder, Point at) {
  const Claimant* best = nullptr;
  for (const Claimant& city : borders.claimants) {
    if (city.owner == holder.owner || !claims_directly(borders, city, at)) continue;
    if (best == nullptr || outranks(borders.shape, at, city, *best)) best = &city;
  }
  return best;
}

ClaimReason reason_for(const BorderCase& borders, const Claimant& holder, const Claimant* rival,
                       Point at) {
  if (holder.at == at) return ClaimReason::centre;
  if (!claims_directly(borders, holder, at)) return ClaimReason::gap;
  if (rival == nullptr) return ClaimReason::only_claim;
  if (borders.shape.distance(at, holder.at) < borders.shape.distance(at, rival->at)) {
    return ClaimReason::nearer;
  }
  if (holder.culture != rival->culture) return ClaimReason::more_culture;
  return holder.founded != rival->founded ? ClaimReason::older : ClaimReason::bearing;
}

TileClaim explain_claim(const View& view, const BorderCase& borders, const Claimant* holder,
                        Point at) {
  TileClaim claim{.at = at};
  if (!view.owner(at)) return claim;
  claim.reason = ClaimReason::unseen_city;
  if (holder == nullptr || holder->owner != view.owner(at)) return claim;
  const Claimant* rival = best_challenger(borders, *holder, at);
  claim.reason = reason_for(borders, *holder, rival, at);
  claim.city = CityId{holder->id};
  if (rival != nullptr) claim.rival = CityId{rival->id};
  return claim;
}

}  // namespace

Checked<Answer> answer(const Asking& asking, const BorderQuery& /*query*/) {
  const View view = asking.view();
  const BorderCase now = known_case(view, 0);
  const TileMap<const Claimant*> holders = holders_of(now);
  BorderReport report{.horizon = border_horizon};
  for (const Point at : view.shape().all_tiles()) {
    if (view.explored(at)) report.tiles.push_back(explain_claim(view, now, holders[at], at));
  }

  const Owners present = owners_of(now);
  for (int rounds = 1; rounds <= border_horizon; ++rounds) {
    const Owners later = owners_of(known_case(view, rounds));
    for (TileClaim& claim : report.tiles) {
      if (claim.turns || later[claim.at] == present[claim.at] ||
          later[claim.at] == view.owner(claim.at)) {
        continue;
      }
      claim.turns = rounds;
      claim.next_owner = later[claim.at];
    }
  }
  std::erase_if(report.tiles, [](const TileClaim& claim) {
    return claim.reason == ClaimReason::unclaimed && !claim.turns;
  });
  return report;
}

}  // namespace limes::empire
