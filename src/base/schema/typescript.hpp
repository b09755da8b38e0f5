#pragma once

#include <string>
#include <vector>

#include "base/schema/type_of.hpp"

namespace limes::schema {

/// A type to declare, with all that it holds. C++ forgets the name of a `using`, such as a
/// variant's, so it is given here, with its namespace: `empire::Command`.
struct Export {
  std::string name;
  const Type* type;
};

/// TypeScript declarations for the JSON of these types, a namespace for each of C++'s.
std::string typescript_of(const std::vector<Export>& exports);

}  // namespace limes::schema
