#pragma once

#include <string>
#include <vector>

#include "base/schema/type.hpp"

namespace limes::schema {

struct NamedType {
  std::string name;
  const Type* type;
};

/// A JSON Schema (2020-12) that accepts the JSON of any of these types. Each is defined under its
/// name in `$defs`, beside the structs that it holds.
std::string json_schema_of(std::string_view title, const std::vector<NamedType>& roots);

}  // namespace limes::schema
