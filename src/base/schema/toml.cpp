#include "base/schema/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>

#include "base/schema/paths.hpp"

namespace limes::schema {
namespace {

std::string place_of(const toml::source_region& source) {
  return fmt::format("{}:{}", *source.path, source.begin.line);
}

/// toml++ sorts a table by name, and rules keep the order that they were written in.
std::vector<std::pair<std::string_view, const toml::node*>> in_written_order(
    const toml::table& table) {
  std::vector<std::pair<std::string_view, const toml::node*>> entries;
  for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
  std::ranges::stable_sort(entries, {}, [](const auto& entry) {
    return std::pair(entry.second->source().begin.line, entry.second->source().begin.column);
  });
  return entries;
}

/// Lays documents over a value, and carries on past mistakes so that one run finds them all.
class TomlReader {
 public:
  explicit TomlReader(Catalog catalog) : catalog_(std::move(catalog)) {}

  void read(MutableRef value, const toml::node& node, const std::string& path) {
    places_[path] = place_of(node.source());
    switch (value.type->kind) {
      case Kind::flag: flag(value, node, path); break;
      case Kind::integer: number(value, node, path); break;
      case Kind::enumeration: name(value, node, path, value.type->enumerators); break;
      case Kind::id: name(value, node, path, keys_for(value)); break;
      case Kind::text:
      case Kind::json: text(value, node, path); break;
      case Kind::optional: optional(value, node, path); break;
      case Kind::list:
      case Kind::packed: sequence(value, node, path); break;
      case Kind::record: record(value, node, path); break;
      case Kind::variant: variant(value, node, path); break;
    }
    if (value.type->after_reading == nullptr) return;
    if (const char* wrong = value.type->after_reading(value.address)) reject(path, wrong);
  }

  /// Blames the nearest enclosing place that a file gave.
  void reject(const std::string& path, std::string_view mistake) {
    std::string given = path;
    while (!given.empty() && !places_.contains(given)) {
      const std::size_t last_step = given.find_last_of(".[");
      given.erase(last_step == std::string::npos ? 0 : last_step);
    }
    const std::string subject = path.empty() ? "the file" : path;
    mistakes_.push_back(fmt::format("{}: {} {}", places_[given], subject, mistake));
  }

  const std::vector<std::string>& mistakes() const { return mistakes_; }

 private:
  std::vector<std::string> keys_for(MutableRef value) const {
    const std::vector<std::string>* keys = catalog_.keys_of(*value.type->row);
    return keys != nullptr ? *keys : std::vector<std::string>{};
  }

  void flag(MutableRef value, const toml::node& node, const std::string& path) {
    if (!node.is_boolean()) return reject(path, "must be true or false");
    set_scalar(value, node.as_boolean()->get() ? 1 : 0);
  }

  void number(MutableRef value, const toml::node& node, const std::string& path) {
    if (!node.is_integer()) return reject(path, "must be a whole number");
    const std::int64_t number = node.as_integer()->get();
    if (number < value.type->least || number > value.type->most) {
      return reject(path, Faults::out_of_range(number, value.type->least, value.type->most));
    }
    set_scalar(value, number);
  }

  void text(MutableRef value, const toml::node& node, const std::string& path) {
    if (!node.is_string()) return reject(path, "must be text in quotes");
    set_text(value, node.as_string()->get());
  }

  std::optional<std::size_t> choice(std::string_view given, const std::string& path,
                                    const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, given);
    if (found != names.end()) return found - names.begin();
    reject(path, fmt::format(R"(cannot be "{}"{})", given, suggestion(given, names)));
    return std::nullopt;
  }

  void name(MutableRef value, const toml::node& node, const std::string& path,
            const std::vector<std::string>& names) {
    if (!node.is_string()) return reject(path, "must be a name in quotes");
    const auto chosen = choice(node.as_string()->get(), path, names);
    if (chosen) set_scalar(value, static_cast<std::int64_t>(*chosen));
  }

  /// TOML has no null, so a later file takes an optional value away with `false`.
  void optional(MutableRef value, const toml::node& node, const std::string& path) {
    const bool removed =
        value.type->element->kind != Kind::flag && node.is_boolean() && !node.as_boolean()->get();
    value.type->set_extent(value.address, removed ? 0 : 1);
    if (!removed) read(value.element(0), node, path);
  }

  void sequence(MutableRef value, const toml::node& node, const std::string& path) {
    if (node.is_array()) return list(value, *node.as_array(), path);
    if (value.type->row == nullptr) return reject(path, "must be a list");
    if (!node.is_table()) return reject(path, "must be a table of named rows");
    for (const auto& [key, row_node] : in_written_order(*node.as_table())) {
      const std::string row_path = path_with(path, key);
      places_[row_path] = place_of(row_node->source());
      const auto row =
          value.type->is_table ? own_row(value, key, row_path) : indexed_row(value, key, row_path);
      if (row) read(value.element(*row), *row_node, row_path);
    }
  }

  void list(MutableRef value, const toml::array& items, const std::string& path) {
    value.type->set_extent(value.address, 0);
    value.type->set_extent(value.address, items.size());
    if (value.extent() != items.size()) {
      return reject(path, fmt::format("must have {} items, not {}", value.extent(), items.size()));
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
      read(value.element(index), items[index], path_with(path, index));
    }
  }

  /// The row of a Table with this key, added if it is new.
  std::optional<std::size_t> own_row(MutableRef table, std::string_view key,
                                     const std::string& path) {
    const Member* key_field = table.type->element->member("key");
    if (key_field == nullptr) {
      reject(path, "has a name, but these rows are a list");
      return std::nullopt;
    }
    const std::size_t count = table.extent();
    for (std::size_t index = 0; index < count; ++index) {
      if (*key_of(read_only(table.element(index))) == key) return index;
    }
    table.type->set_extent(table.address, count + 1);
    set_text(table.element(count).field(*key_field), key);
    return count;
  }

  /// The place in a ById for the row with this key.
  std::optional<std::size_t> indexed_row(MutableRef values, std::string_view key,
                                         const std::string& path) {
    const std::vector<std::string> keys = keys_for(values);
    values.type->set_extent(values.address, keys.size());
    return choice(key, path, keys);
  }

  void record(MutableRef value, const toml::node& node, const std::string& path,
              std::string_view tag = "") {
    if (!node.is_table()) return reject(path, "must be a table");
    for (const auto& [key, field_node] : in_written_order(*node.as_table())) {
      if (!tag.empty() && key == tag) continue;
      const std::string field_path = path_with(path, key);
      if (const Member* member = value.type->member(key)) {
        read(value.field(*member), *field_node, field_path);
      } else {
        places_[field_path] = place_of(field_node->source());
        reject(field_path, "is not a known field" + suggestion(key, value.type->member_names()));
      }
    }
  }

  void variant(MutableRef value, const toml::node& node, const std::string& path) {
    const auto tag = toml::node_view(node)["type"].value<std::string_view>();
    if (!tag) return reject(path, R"(must be a table with a "type")");
    const auto chosen = choice(*tag, path_with(path, "type"), value.type->member_names());
    if (!chosen) return;
    value.type->set_extent(value.address, *chosen);
    record(value.alternative(), node, path, "type");
  }

  Catalog catalog_;
  std::map<std::string, std::string> places_;
  std::vector<std::string> mistakes_;
};

Result<> all_of(const std::vector<std::string>& mistakes) {
  if (mistakes.empty()) return {};
  return fail(fmt::format("{}", fmt::join(mistakes, "\n")));
}

Result<std::vector<toml::table>> parse_layers(const std::vector<SourceFile>& layers) {
  std::vector<toml::table> documents;
  std::vector<std::string> mistakes;
  for (const SourceFile& file : layers) {
    try {
      documents.push_back(toml::parse(file.text, std::string_view(file.name)));
    } catch (const toml::parse_error& error) {
      mistakes.push_back(
          fmt::format("{}:{}: {}", file.name, error.source().begin.line, error.description()));
    }
  }
  if (auto parsed = all_of(mistakes); !parsed) return pass_on(parsed);
  return documents;
}

}  // namespace

Result<> read_toml(MutableRef value, const std::vector<SourceFile>& layers, const Catalog& outer,
                   const std::function<void(Faults&)>& check) {
  const auto documents = parse_layers(layers);
  if (!documents) return pass_on(documents);

  // A name may be used before its row is written, so a first reading only finds the rows.
  TomlReader survey(outer);
  for (const toml::table& document : *documents) survey.read(value, document, "");
  Catalog catalog = outer;
  catalog.add(read_only(value));

  TomlReader reader(catalog);
  for (const toml::table& document : *documents) reader.read(value, document, "");
  if (!reader.mistakes().empty()) return all_of(reader.mistakes());

  Faults faults;
  catalog.check(read_only(value), faults);
  if (faults.empty()) check(faults);
  for (const Faults::Fault& fault : faults.all()) {
    reader.reject(path_to(read_only(value), fault), fault.text);
  }
  return all_of(reader.mistakes());
}

}  // namespace limes::schema
