#pragma once

#include <vector>

namespace limes {

/// A vector that is saved as runs of equal values, one column for each field.
/// It holds numbers, flags, enums, ids, optionals of those, or structs of them.
/// It is for state: what goes to the client uses plain vectors.
template <class T>
class Packed : public std::vector<T> {
 public:
  using std::vector<T>::vector;
};

}  // namespace limes
