#pragma once

#include <cassert>
#include <vector>

#include "base/describe.hpp"
#include "base/id.hpp"

namespace limes {

/// Things that come and go, each with an `Id<T> id` that is never used again.
/// They are walked in order of creation. Adding or removing one invalidates references to all.
template <class T>
class Pool {
 public:
  T& add(T item) {
    item.id = Id<T>{next_id++};
    positions_.push_back(static_cast<std::int32_t>(items.size()));
    return items.emplace_back(std::move(item));
  }

  void remove(Id<T> id) {
    assert(contains(id));
    const auto gap = items.erase(items.begin() + positions_[id.index()]);
    positions_[id.index()] = gone;
    for (auto later = gap; later != items.end(); ++later) --positions_[later->id.index()];
  }

  template <class Predicate>
  void remove_if(Predicate doomed) {
    if (std::erase_if(items, doomed) > 0) index_positions();
  }

  bool contains(Id<T> id) const {
    return id.index() < positions_.size() && positions_[id.index()] != gone;
  }

  T& operator[](Id<T> id) { return items[position_of(id)]; }
  const T& operator[](Id<T> id) const { return items[position_of(id)]; }
  T* find(Id<T> id) { return contains(id) ? &(*this)[id] : nullptr; }
  const T* find(Id<T> id) const { return contains(id) ? &(*this)[id] : nullptr; }

  /// A copy, for loops that add or remove.
  std::vector<Id<T>> ids() const {
    std::vector<Id<T>> all;
    all.reserve(items.size());
    for (const T& item : items) all.push_back(item.id);
    return all;
  }

  /// Every id so far is below this.
  std::size_t id_limit() const { return positions_.size(); }
  std::size_t size() const { return items.size(); }
  bool empty() const { return items.empty(); }
  auto begin() { return items.begin(); }
  auto end() { return items.end(); }
  auto begin() const { return items.begin(); }
  auto end() const { return items.end(); }

  const char* after_reading() {
    if (next_id < 0 || next_id > most_ids) return "has an impossible next_id";
    std::int32_t previous = -1;
    for (const T& item : items) {
      if (item.id.value <= previous || item.id.value >= next_id) return "has ids out of order";
      previous = item.id.value;
    }
    index_positions();
    return nullptr;
  }

 private:
  static constexpr std::int32_t gone = -1;
  static constexpr std::int32_t most_ids = 1 << 24;

  std::size_t position_of(Id<T> id) const {
    assert(contains(id));
    return static_cast<std::size_t>(positions_[id.index()]);
  }

  void index_positions() {
    positions_.assign(static_cast<std::size_t>(next_id), gone);
    std::int32_t position = 0;
    for (const T& item : items) positions_[item.id.index()] = position++;
  }

  // These two are saved under their names.
  std::int32_t next_id = 0;
  std::vector<T> items;
  BOOST_DESCRIBE_CLASS(Pool, (), (), (), (next_id, items))

  std::vector<std::int32_t> positions_;
};

}  // namespace limes
