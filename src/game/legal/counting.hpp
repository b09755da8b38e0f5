#pragma once

#include <numeric>

#include "base/schema/catalog.hpp"
#include "base/schema/values.hpp"

/// What the three scales' listings share.
namespace limes::game {

using Numbers = std::optional<std::vector<int>>;

inline std::vector<int> numbers_below(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

template <class Row>
std::vector<int> numbers_of(const std::vector<Id<Row>>& ids) {
  std::vector<int> numbers;
  numbers.reserve(ids.size());
  for (const Id<Row> id : ids) numbers.push_back(id.value);
  return numbers;
}

template <class Row>
bool names_a(const schema::Type& type) {
  return type.row != nullptr && *type.row == typeid(Row*);
}

/// Every row, for an id that names one of the catalog's.
inline Numbers rows_for(const schema::Type& type, const Catalog& catalog) {
  const std::vector<std::string>* keys = type.row != nullptr ? catalog.keys_of(*type.row) : nullptr;
  return keys != nullptr ? Numbers(numbers_below(keys->size())) : std::nullopt;
}

/// Hands `offer` each alternative of a scale's command, with each mix of the choices.
template <class ScaleCommand, class Offer>
void count_through(const schema::Choices& choices, Offer offer) {
  ScaleCommand command;
  schema::for_each_value(schema::mutable_ref_to(command), choices,
                         [&] { std::visit(offer, std::as_const(command)); });
}

}  // namespace limes::game
