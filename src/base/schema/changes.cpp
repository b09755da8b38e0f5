#include "base/schema/changes.hpp"

#include <algorithm>
#include <cstring>

#include "base/schema/json.hpp"

namespace limes::schema {
namespace {

bool same(Ref a, Ref b) {
  const Type& type = *a.type;
  if (type.is_scalar()) return scalar_of(a) == scalar_of(b);
  if (type.kind == Kind::text || type.kind == Kind::json) return text_of(a) == text_of(b);
  if (type.kind == Kind::record) {
    return std::ranges::all_of(
        type.members, [&](const Member& member) { return same(a.field(member), b.field(member)); });
  }
  const std::size_t extent = a.extent();
  if (extent != b.extent()) return false;
  if (type.kind == Kind::variant) return same(a.alternative(), b.alternative());
  if (extent > 0 && type.element->is_scalar()) {
    const std::size_t bytes = extent * type.element->size;
    return std::memcmp(a.element(0).address, b.element(0).address, bytes) == 0;
  }
  for (std::size_t index = 0; index < extent; ++index) {
    if (!same(a.element(index), b.element(index))) return false;
  }
  return true;
}

class ChangeFinder {
 public:
  void compare(Ref before, Ref after) {
    const Type& type = *after.type;
    if (type.kind == Kind::record) return compare_fields(before, after);
    const bool same_shape = type.extent != nullptr && before.extent() == after.extent();
    if (same_shape && type.kind == Kind::variant) {
      return compare(before.alternative(), after.alternative());
    }
    if (same_shape && type.kind == Kind::optional && after.extent() > 0) {
      return compare(before.element(0), after.element(0));
    }
    if (same(before, after)) return;
    if (same_shape && type.kind == Kind::list) return compare_elements(before, after);
    replace(after);
  }

  void replace(Ref value) {
    Change& change = changes_.emplace_back(Change{path_, {}});
    write_json(value, change.value);
  }

  std::vector<Change> take() { return std::move(changes_); }

 private:
  void compare_fields(Ref before, Ref after) {
    for (const Member& member : after.type->members) {
      path_.push_back(member.name);
      compare(before.field(member), after.field(member));
      path_.pop_back();
    }
  }

  void compare_elements(Ref before, Ref after) {
    const std::size_t count = after.extent();
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < count; ++index) {
      if (!same(before.element(index), after.element(index))) changed.push_back(index);
    }
    // Each change repeats its path, so past a share of the list the whole is shorter.
    const std::size_t share = after.type->element->is_scalar() ? 16 : 3;
    if (changed.size() > std::max<std::size_t>(1, count / share)) return replace(after);
    for (const std::size_t index : changed) {
      path_.push_back(std::to_string(index));
      compare(before.element(index), after.element(index));
      path_.pop_back();
    }
  }

  std::vector<std::string> path_;
  std::vector<Change> changes_;
};

}  // namespace

std::vector<Change> changes_between(const void* before, Ref after) {
  ChangeFinder finder;
  if (before == nullptr) {
    finder.replace(after);
  } else {
    finder.compare({after.type, before}, after);
  }
  return finder.take();
}

}  // namespace limes::schema
