#include "base/schema/catalog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/schema/paths.hpp"

namespace limes {
namespace {

using schema::Kind;

bool holds_ids(const schema::Type& type) {
  if (type.row != nullptr) return true;
  if (type.element != nullptr) return holds_ids(*type.element);
  return std::ranges::any_of(type.members,
                             [](const schema::Member& member) { return holds_ids(*member.type); });
}

}  // namespace

void Catalog::add(schema::Ref owner) {
  const schema::Type& type = *owner.type;
  if (type.is_table) {
    Entry& table = tables_.emplace_back(Entry{type.row, {}});
    for (std::size_t index = 0; index < owner.extent(); ++index) {
      const std::string* key = schema::key_of(owner.element(index));
      table.keys.push_back(key != nullptr ? *key : "");
    }
  } else if (type.kind == Kind::record) {
    for (const schema::Member& member : type.members) add(owner.field(member));
  } else if (type.kind == Kind::optional && owner.extent() > 0) {
    add(owner.element(0));
  }
}

const std::vector<std::string>* Catalog::keys_of(const std::type_info& row) const {
  for (const Entry& table : tables_) {
    if (*table.row == row) return &table.keys;
  }
  return nullptr;
}

void Catalog::check(schema::Ref value, Faults& faults) const {
  const schema::Type& type = *value.type;
  const auto fault = [&](std::string_view text) { faults.add(value.address, type.size, text); };
  const std::vector<std::string>* rows = type.row != nullptr ? keys_of(*type.row) : nullptr;

  if (type.kind == Kind::id) {
    const std::int64_t id = schema::scalar_of(value);
    if (id < 0) return fault("is missing");
    if (rows != nullptr && id >= std::ssize(*rows)) {
      fault(fmt::format("names row {} of a table of {}", id, rows->size()));
    }
  } else if (type.kind == Kind::record) {
    for (const schema::Member& member : type.members) check(value.field(member), faults);
  } else if (type.kind == Kind::variant) {
    check(value.alternative(), faults);
  } else if (type.element != nullptr) {
    const std::size_t count = value.extent();
    if (rows != nullptr && !type.is_table && count != rows->size()) {
      fault(fmt::format("must have {} items, not {}", rows->size(), count));
    }
    if (count == 0 || !holds_ids(*type.element)) return;
    for (std::size_t index = 0; index < count; ++index) check(value.element(index), faults);
  }
}

}  // namespace limes
