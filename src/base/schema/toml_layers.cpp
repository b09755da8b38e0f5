#include "base/schema/toml_layers.hpp"

#include <fmt/core.h>

#include <map>

namespace limes::schema {

std::string place_of(const toml::node* node) {
  return fmt::format("{}:{}", *node->source().path, node->source().begin.line);
}

bool is_removal(const toml::node* node) {
  return node->is_boolean() && !node->as_boolean()->get();
}

std::vector<Entry> entries_of(Layers tables) {
  std::vector<Entry> merged;
  std::map<std::string_view, std::size_t> positions;
  for (const toml::node* table : tables) {
    if (!table->is_table()) continue;
    std::vector<std::pair<std::string_view, const toml::node*>> written;
    for (const auto& [key, node] : *table->as_table()) written.emplace_back(key.str(), &node);
    std::ranges::stable_sort(written, {}, [](const auto& entry) {
      return std::pair(entry.second->source().begin.line, entry.second->source().begin.column);
    });
    for (const auto& [key, node] : written) {
      const auto [position, is_new] = positions.emplace(key, merged.size());
      if (is_new) merged.push_back({key, {}});
      merged[position->second].layers.push_back(node);
    }
  }
  return merged;
}

}  // namespace limes::schema
