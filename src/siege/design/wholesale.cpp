// The edits that replace a whole castle or army.

#include "siege/design/draft.hpp"
#include "siege/design/edits.hpp"
#include "siege/planner/planner.hpp"
#include "siege/text/design_text.hpp"

namespace limes::siege {
namespace {

/// A part of an army would not be the plan that was asked for, so it is all or nothing.
Checked<> post_army(Draft& draft, Side side, const std::vector<Company>& companies,
                    const std::vector<Post>& posts) {
  draft.remove_troops(draft.board().ground.bounds());
  draft.restart_preview();
  for (const Post& post : posts) {
    const bool known = post.company >= 0 && post.company < count_of(companies) &&
                       draft.rules().troops.contains(companies[post.company].troop);
    if (!known) return refuse("siege-no-such-kind");
    if (!draft.board().ground.contains(post.at)) return refuse("siege-off-the-board");
    if (post.target && !draft.board().works.contains(*post.target)) {
      return refuse("siege-no-target");
    }
    if (Checked<> fits = check_orders(draft.rules(), post.delay, post.sally); !fits) return fits;
    const Company& company = companies[post.company];
    if (!draft.add_troop(company.troop, post, company.hired)) {
      return refuse(*draft.preview().obstacle);
    }
  }
  if (draft.battle().army(side).posts.empty()) return refuse("siege-no-army");
  return {};
}

Checked<> paste_works(Draft& draft, const Design& design) {
  const Point anchor = draft.board().anchor();
  // Oil needs its wall, wherever the text lists it.
  for (const bool oil : {false, true}) {
    for (const Design::Piece& piece : design.works) {
      if ((draft.rules().works[piece.kind].form == WorkForm::oil) != oil) continue;
      if (Checked<> sale = draft.check_sale(piece.kind); !sale) return sale;
      draft.add_work(piece.kind, anchor + piece.at);
    }
  }
  return {};
}

Checked<> paste_troops(Draft& draft, const Design& design) {
  const Point anchor = draft.board().anchor();
  for (const Design::Soldier& soldier : design.troops) {
    if (Checked<> fits = check_orders(draft.rules(), soldier.delay, soldier.sally); !fits) {
      return fits;
    }
    const auto target = soldier.aim ? draft.target_on(anchor + *soldier.aim) : std::nullopt;
    draft.add_troop(soldier.kind, {.at = anchor + soldier.at,
                                   .delay = soldier.delay,
                                   .sally = soldier.sally,
                                   .target = target});
  }
  return {};
}

}  // namespace

Checked<> edit(Draft& draft, const Paste& paste) {
  const Checked<Design> design = read_design(draft.rules(), paste.text);
  if (!design) return pass_on(design);
  if (design->side != paste.side) {
    return refuse(paste.side == Side::attack ? "siege-text-is-a-castle"
                                             : "siege-text-is-a-formation");
  }
  if (Checked<> cleared = edit(draft, ClearSide{design->side}); !cleared) return cleared;
  if (design->side == Side::attack) {
    if (Checked<> set = edit(draft, SetRetreat{design->retreat}); !set) return set;
  }
  // A text of which nothing fits is refused, and so takes nothing away.
  if (!design->works.empty() || !design->troops.empty()) draft.restart_preview();
  return paste_works(draft, *design).and_then([&] { return paste_troops(draft, *design); });
}

Checked<> edit(Draft& draft, const AutoPlace& place) {
  const Rules& rules = draft.rules();
  const Checked<std::vector<Company>> companies =
      muster(rules, draft.battle().army(place.side), place.hire, draft.means().suggested);
  if (!companies) return pass_on(companies);
  Battle battle = draft.battle();
  Army& army = battle.army(place.side);
  army = {.companies = *companies};
  if (place.side == Side::attack) {
    post_attackers(rules, battle, place.from);
  } else {
    post_garrison(rules, battle, place.from);
  }
  return post_army(draft, place.side, army.companies, army.posts);
}

Checked<> edit(Draft& draft, const AdoptPlan& plan) {
  return post_army(draft, Side::attack, plan.companies, plan.posts);
}

}  // namespace limes::siege
