#include "base/schema/paths.hpp"

#include <fmt/core.h>

namespace limes::schema {
namespace {

std::optional<std::string> find_path(Ref value, const Faults::Fault& fault);

std::string joined(std::string_view head, const std::string& rest) {
  const bool needs_dot = !rest.empty() && !rest.starts_with('[');
  return fmt::format("{}{}{}", head, needs_dot ? "." : "", rest);
}

std::optional<std::string> find_path_in_fields(Ref record, const Faults::Fault& fault) {
  for (const Member& member : record.type->members) {
    if (auto rest = find_path(record.field(member), fault)) return joined(member.name, *rest);
  }
  return std::nullopt;
}

std::optional<std::string> find_path_in_elements(Ref list, const Faults::Fault& fault) {
  for (std::size_t index = 0, count = list.extent(); index < count; ++index) {
    const Ref element = list.element(index);
    const auto rest = find_path(element, fault);
    if (!rest) continue;
    const std::string* key = list.type->is_table ? key_of(element) : nullptr;
    return joined(key != nullptr ? *key : path_with("", index), *rest);
  }
  return std::nullopt;
}

std::optional<std::string> find_path_inside(Ref value, const Faults::Fault& fault) {
  switch (value.type->kind) {
    case Kind::record: return find_path_in_fields(value, fault);
    case Kind::variant: return find_path(value.alternative(), fault);
    case Kind::optional:
      return value.extent() == 0 ? std::nullopt : find_path(value.element(0), fault);
    case Kind::list:
    case Kind::packed: return find_path_in_elements(value, fault);
    default: return std::nullopt;
  }
}

std::optional<std::string> find_path(Ref value, const Faults::Fault& fault) {
  // A struct of one field shares that field's address and size, and the field says more.
  if (auto inner = find_path_inside(value, fault)) return inner;
  if (value.address == fault.address && value.type->size == fault.size) return "";
  return std::nullopt;
}

}  // namespace

std::string path_with(const std::string& path, std::string_view name) {
  return fmt::format("{}{}{}", path, path.empty() ? "" : ".", name);
}

std::string path_with(const std::string& path, std::size_t index) {
  return fmt::format("{}[{}]", path, index);
}

const std::string* key_of(Ref row) {
  const Member* key = row.type->member("key");
  return key != nullptr && key->type->kind == Kind::text ? &text_of(row.field(*key)) : nullptr;
}

std::string path_to(Ref root, const Faults::Fault& fault) {
  return find_path(root, fault).value_or("");
}

Result<> verdict_on(Ref root, const Faults& faults) {
  if (faults.empty()) return {};
  const Faults::Fault& first = faults.all().front();
  const std::string path = path_to(root, first);
  return fail(fmt::format("{} {}", path.empty() ? "a value" : path, first.text));
}

}  // namespace limes::schema
