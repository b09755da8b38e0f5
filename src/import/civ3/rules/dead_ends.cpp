#include "empire/rules/dead_ends.hpp"

#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

/// Scenarios keep things from being built by tricks that `limes check` would take for mistakes.
/// This says so outright instead.
class DeadEnds {
 public:
  explicit DeadEnds(Draft& draft) : draft_(draft), rules_(draft.rules) {}

  void mark() {
    for (empire::UnitType& type : rules_.units) {
      if (drop_bonuses(type.resources) || is_replaced_at_once(rules_, type)) {
        type.built_by.emplace();
      }
    }
    for (empire::Improvement& building : rules_.improvements) {
      const bool on_a_circle = needs_itself(rules_, building);
      if (on_a_circle) building.needs.reset();
      if (drop_bonuses(building.resources) || on_a_circle) building.tech = lost_art();
    }
    for (empire::Part& part : rules_.parts) {
      if (drop_bonuses(part.resources)) part.tech = lost_art();
    }
  }

 private:
  /// No network brings a bonus, so true if there was one. Any other resource that is needed and
  /// lies on no terrain was placed by hand, and new worlds then have it in their hills.
  bool drop_bonuses(IdSet<empire::Resource>& needed) {
    const auto dropped = std::erase_if(needed, [&](empire::ResourceId id) {
      return rules_.resources[id].kind == empire::ResourceKind::bonus;
    });
    for (const empire::ResourceId id : needed) {
      if (!lies_on_any_terrain(rules_, id)) rules_.terrains[rules_.world.hills].resources.add(id);
    }
    return dropped > 0;
  }

  empire::TechId lost_art() {
    if (!lost_art_) {
      lost_art_ = draft_.add_stand_in(rules_.techs, "tech", "Lost Art",
                                      {.age = {0}, .required = false, .studied = false});
    }
    return *lost_art_;
  }

  Draft& draft_;
  empire::Rules& rules_;
  std::optional<empire::TechId> lost_art_;
};

}  // namespace

void mark_dead_ends(Draft& draft) {
  DeadEnds(draft).mark();
}

}  // namespace limes::import::civ3
