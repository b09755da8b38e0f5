#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <string_view>
#include <vector>

#include "base/id.hpp"

namespace limes {

/// One `Value` for each row of the `Table<Row>`.
template <class Row, class Value>
class ById : public std::vector<Value> {
 public:
  using std::vector<Value>::vector;

  bool contains(Id<Row> id) const { return id.index() < this->size(); }
  IdRange<Row> ids() const { return IdRange<Row>(this->size()); }

  Value& operator[](Id<Row> id) {
    assert(contains(id));
    return std::vector<Value>::operator[](id.index());
  }
  const Value& operator[](Id<Row> id) const {
    assert(contains(id));
    return std::vector<Value>::operator[](id.index());
  }
};

/// Rows that are never removed, so that an id is a position.
///
/// In TOML it is a table of tables, `[units.warrior]`: the name goes into the row's
/// `std::string key`, and an `Id<Row>` anywhere else is written as that name.
template <class Row>
class Table : public ById<Row, Row> {
 public:
  Id<Row> add(Row row) {
    this->push_back(std::move(row));
    return Id<Row>::at(this->size() - 1);
  }

  Id<Row> id_of(const Row& row) const {
    return Id<Row>::at(static_cast<std::size_t>(&row - this->data()));
  }

  std::optional<Id<Row>> find(std::string_view key) const {
    for (const Row& row : *this) {
      if (row.key == key) return id_of(row);
    }
    return std::nullopt;
  }
};

/// Distinct ids, in ascending order.
template <class Row>
class IdSet : public std::vector<Id<Row>> {
 public:
  bool contains(Id<Row> id) const { return std::binary_search(this->begin(), this->end(), id); }

  /// True when the id was not there before.
  bool add(Id<Row> id) {
    const auto place = std::lower_bound(this->begin(), this->end(), id);
    if (place != this->end() && *place == id) return false;
    this->insert(place, id);
    return true;
  }

  void remove(Id<Row> id) { std::erase(*this, id); }

  const char* after_reading() {
    std::sort(this->begin(), this->end());
    const bool repeats = std::adjacent_find(this->begin(), this->end()) != this->end();
    return repeats ? "names one thing twice" : nullptr;
  }
};

}  // namespace limes
