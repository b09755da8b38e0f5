#pragma once

#include <string>
#include <vector>

#include "base/describe.hpp"
#include "base/schema/type_of.hpp"

namespace limes {

/// Puts a value at a place in a JSON document. The path is field names and list indices;
/// an empty one replaces the whole.
struct Change {
  std::vector<std::string> path;
  schema::Json value;
};
LIMES_FIELDS(Change, path, value)

namespace schema {

/// With no `before`, the one change is the whole of `after`.
std::vector<Change> changes_between(const void* before, Ref after);

}  // namespace schema

/// What turns the JSON of one value into the JSON of another.
template <class T>
std::vector<Change> changes_between(const std::optional<T>& before, const T& after) {
  return schema::changes_between(before ? &*before : nullptr, schema::ref_to(after));
}

}  // namespace limes
