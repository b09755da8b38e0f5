#include "city/blueprints/blueprint.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// Hands out letters, a name's initial where that is free.
class Legend {
 public:
  explicit Legend(const Rules& rules) : rules_(rules) {}

  /// None once the letters have run out.
  std::optional<char> letter_for(const std::vector<TypeId>& layers) {
    if (layers.empty()) return untouched_letter;
    const auto known = std::ranges::find(meanings_, layers);
    if (known != meanings_.end()) return letters_[known - meanings_.begin()];

    const std::string initial = rules_.buildings[layers.back()].key.substr(0, 1);
    for (const char letter : initial + std::string(spare_letters)) {
      if (letters_.find(letter) != std::string::npos) continue;
      letters_ += letter;
      meanings_.push_back(layers);
      return letter;
    }
    return std::nullopt;
  }

  std::string text() const {
    std::string lines;
    for (std::size_t entry = 0; entry < meanings_.size(); ++entry) {
      lines += {letters_[entry], ' ', '='};
      for (const TypeId type : meanings_[entry]) lines += ' ' + rules_.buildings[type].key;
      lines += '\n';
    }
    return lines;
  }

 private:
  static constexpr std::string_view spare_letters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz+:#%&@$!?^~/|-;()[]{}";

  const Rules& rules_;
  std::string letters_;
  std::vector<std::vector<TypeId>> meanings_;
};

}  // namespace

std::vector<TypeId> layers_at(const Rules& rules, const State& state, Point at) {
  std::vector<TypeId> layers;
  const auto add = [&](std::optional<TypeId> type) {
    if (type && rules.buildings[*type].menu) layers.push_back(*type);
  };
  const Lot lot = state.lots[at];
  if (lot.way == Way::plaza) add(rules.type_of(Form::road));
  add(type_on(rules, {.way = lot.way}));
  add(type_on(rules, {.cover = lot.cover}));
  if (const Building* building = state.building_at(at)) {
    if (rules.buildings[building->type].role == Role::tower) add(rules.type_of(Form::wall));
    add(building->type);
  }
  return layers;
}

Checked<std::string> copy_blueprint(const Rules& rules, const State& state, Point from, Point to) {
  if (!state.bounds().contains(from) || !state.bounds().contains(to)) return refuse("city-off-map");
  const Rect area = Rect::spanning(from, to);
  if (std::max(area.width, area.height) > longest_blueprint_side) {
    return refuse(Message("city-blueprint-too-large").number("most", longest_blueprint_side));
  }

  Legend legend(rules);
  std::string picture;
  for (const Point at : area) {
    const Building* building = state.building_at(at);
    const bool cut = building && !building->house && !area.contains(building->footprint);
    const std::optional<char> letter =
        cut ? untouched_letter : legend.letter_for(layers_at(rules, state, at));
    if (!letter) return refuse("city-blueprint-too-varied");
    picture += *letter;
    if (at.x + 1 == area.right()) picture += '\n';
  }
  if (legend.text().empty()) return refuse("city-blueprint-empty");
  return legend.text() + '\n' + picture;
}

}  // namespace limes::city
