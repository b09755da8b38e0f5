#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <span>

/// Several TOML documents, seen as one.
namespace limes::schema {

/// What each file gives for one value, the earliest first.
using Layers = std::span<const toml::node* const>;

struct Entry {
  std::string_view key;
  std::vector<const toml::node*> layers;  ///< Never empty.
};

/// The tables' entries, merged. toml++ sorts them by name, and rules keep the written order.
std::vector<Entry> entries_of(Layers tables);

/// `file:line`.
std::string place_of(const toml::node* node);

/// TOML has no null, so a later file takes a row or an optional value away with `false`.
bool is_removal(const toml::node* node);

template <class Test>
Layers after_the_last(Layers layers, Test test) {
  return layers.last(std::find_if(layers.rbegin(), layers.rend(), test) - layers.rbegin());
}

}  // namespace limes::schema
