#pragma once

#include <string>
#include <vector>

#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/schema/type_of.hpp"

namespace limes {

/// The rows of some Tables, so that every id that names one can be checked in one place.
class Catalog {
 public:
  Catalog() = default;

  /// Takes the Tables that are fields of these values, at any depth short of a list.
  template <class... Owner>
  static Catalog of(const Owner&... owners) {
    Catalog catalog;
    (catalog.add(schema::ref_to(owners)), ...);
    return catalog;
  }

  void add(schema::Ref owner);

  /// The keys of the rows, blank where rows have none. Null when no Table holds that type.
  const std::vector<std::string>* keys_of(const std::type_info& row) const;

  /// Finds ids past the end of their Table, and each ById of the wrong length.
  /// Ids into a Pool may outlive their thing, and are left to the invariants.
  void check(schema::Ref value, Faults& faults) const;

  template <class T>
  void check(const T& value, Faults& faults) const {
    check(schema::ref_to(value), faults);
  }

 private:
  struct Entry {
    const std::type_info* row;
    std::vector<std::string> keys;
  };

  std::vector<Entry> tables_;
};

}  // namespace limes
