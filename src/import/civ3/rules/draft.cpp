#include "import/civ3/rules/draft.hpp"

#include <fmt/core.h>

#include "import/common/code_page.hpp"

namespace limes::import::civ3 {
namespace {

/// `Sun Tzu's Art` gives `sun_tzus_art`. A name with no Latin letter or digit gives nothing.
std::string key_from(const std::string& name) {
  std::string key;
  for (const char letter : in_lower_case(name)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    const bool is_ascii = static_cast<unsigned char>(letter) < 0x80;
    const bool parts_words = is_ascii && letter != '\'' && !key.empty() && key.back() != '_';
    if (is_plain || parts_words) key += is_plain ? letter : '_';
  }
  if (key.ends_with('_')) key.pop_back();
  return key;
}

}  // namespace

Draft::Draft(const empire::Rules& our_rules, Conversion& conversion)
    : ours(our_rules),
      rules(conversion.rules = our_rules),
      numbers(conversion.numbers),
      find{rules, numbers},
      names(conversion.names),
      likenesses(conversion.likenesses) {}

void Draft::call(std::string_view family, std::string_view key, const std::string& name) {
  names.push_back({fmt::format("{}-{}", family, key), name.empty() ? std::string(key) : name});
}

void Draft::keep(std::string_view field, std::string_view row, std::string_view value) {
  Table<empire::KeptField>& kept = rules.uninterpreted;
  const auto known = kept.find(field);
  const auto id = known ? *known : kept.add({std::string(field)});
  kept[id].values.push_back({std::string(row), std::string(value)});
}

void Draft::change(const std::string& name) {
  if (std::ranges::find(changed, name) == changed.end()) changed.push_back(name);
}

std::string Draft::new_key(std::string_view family, const std::string& name) {
  std::string stem = key_from(name);
  if (stem.empty()) stem = family;
  std::string key = stem;
  for (int twin = 2; !named_.insert(fmt::format("{}-{}", family, key)).second; ++twin) {
    key = fmt::format("{}_{}", stem, twin);
  }
  call(family, key, name);
  return key;
}

int Entry::fitted(std::int64_t value, int least, int most) const {
  if (value < least || value > most) draft.change(name);
  return static_cast<int>(std::clamp<std::int64_t>(value, least, most));
}

empire::Yield Entry::yield(int offset) const {
  return {figure(offset, 0, 20), figure(offset + 4, 0, 20), figure(offset + 8, 0, 20)};
}

std::optional<empire::UnitTypeId> Entry::land_unit(int offset) const {
  const std::optional<empire::UnitTypeId> type = draft.find.unit(i32(offset));
  return type && draft.rules.units[*type].sails ? std::nullopt : type;
}

IdSet<empire::Resource> Entry::resources(int offset, int count) const {
  IdSet<empire::Resource> needed;
  for (int place = 0; place < count; ++place) {
    if (const auto resource = draft.find.resource(i32(offset + 4 * place))) needed.add(*resource);
  }
  return needed;
}

void Entry::keep_flag(std::string_view field, bool set) const {
  if (set) draft.keep(field, key);
}

void Entry::keep_number(std::string_view field, int offset, int usual) const {
  if (i32(offset) != usual) draft.keep(field, key, std::to_string(i32(offset)));
}

void Entry::keep_key(std::string_view field, int offset, const Keys& keys) const {
  const std::string_view named = key_numbered(keys, i32(offset));
  if (!named.empty()) draft.keep(field, key, named);
}

void Entry::keep_abilities(int offset, std::initializer_list<Ability> abilities) const {
  for (const Ability& ability : abilities) keep_flag(ability.field, bit(offset, ability.bit));
}

GeneralRules general_rules(const File& file, Draft& draft) {
  const Entry first{file.only("RULE").after_list(96, 4), draft, "", "RULE"};
  return {first, first.at(first.after_list(160, 64))};
}

}  // namespace limes::import::civ3
