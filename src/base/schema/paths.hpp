#pragma once

#include <string>

#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/schema/type_of.hpp"

/// Names a part of a value by its path, such as `units.warrior.cost` or `cities.items[3].size`.
namespace limes {
namespace schema {

std::string path_with(const std::string& path, std::string_view name);
std::string path_with(const std::string& path, std::size_t index);

/// The key of a Table's row, or null for a row that has none.
const std::string* key_of(Ref row);

/// Empty when the fault points at the root itself, or outside it.
std::string path_to(Ref root, const Faults::Fault& fault);

Result<> verdict_on(Ref root, const Faults& faults);

}  // namespace schema

/// An error that gives the first fault with its path, or success when there is none.
template <class T>
Result<> verdict_on(const T& root, const Faults& faults) {
  return schema::verdict_on(schema::ref_to(root), faults);
}

}  // namespace limes
