#include "base/schema/toml.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/schema/paths.hpp"
#include "base/schema/toml_layers.hpp"
#include "base/schema/toml_mistakes.hpp"
#include "base/schema/toml_syntax.hpp"

namespace limes::schema {
namespace {

/// A row that a file has taken out of its Table.
struct Removal {
  const std::type_info* row;
  std::string key;
  std::string place;
};

/// Reads what the files give for each value together, so that what one replaces no longer counts.
/// It carries on past mistakes, so that one run finds them all.
class TomlReader {
 public:
  TomlReader(Catalog catalog, TomlMistakes& mistakes, std::vector<Removal>& removals)
      : catalog_(std::move(catalog)), mistakes_(mistakes), removals_(removals) {}

  /// False when nothing that was given could be used.
  bool read(MutableRef value, Layers layers, const std::string& path) {
    mistakes_.place(path, place_of(layers.back()));
    switch (value.type->kind) {
      case Kind::optional: optional(value, layers, path); break;
      case Kind::list:
      case Kind::packed: sequence(value, layers, path); break;
      case Kind::record: record(value, layers, path); break;
      case Kind::variant: variant(value, layers, path); break;
      default: return plain(value, layers, path);
    }
    const auto finish = value.type->after_reading;
    if (const char* wrong = finish != nullptr ? finish(value.address) : nullptr) {
      mistakes_.reject(path, wrong);
      misshapen_ = misshapen_ || value.type->kind == Kind::record;
    }
    return true;
  }

  /// Whether a value such as a Grid was left in a state that no checker expects.
  bool misshapen() const { return misshapen_; }

 private:
  std::vector<std::string> names_for(const Type& type) const {
    if (type.kind == Kind::variant) return type.member_names();
    if (type.row == nullptr) return type.enumerators;
    const std::vector<std::string>* keys = catalog_.keys_of(*type.row);
    return keys != nullptr ? *keys : std::vector<std::string>{};
  }

  /// The error is blank for a name whose row may be in text that could not be parsed.
  Result<std::size_t> choice(const Type& type, std::string_view given) const {
    const std::vector<std::string> names = names_for(type);
    const auto found = std::ranges::find(names, given);
    if (found != names.end()) return found - names.begin();
    for (const Removal& removal : removals_) {
      if (type.row == nullptr || *removal.row != *type.row || removal.key != given) continue;
      return fail(fmt::format(R"(cannot be "{}", which {} removes; change this in the mod too)",
                              given, removal.place));
    }
    if (type.row != nullptr && mistakes_.may_be_lost(given)) return fail("");
    return fail(fmt::format(R"(cannot be "{}"{})", given, suggestion(given, names)));
  }

  void reject(const std::string& path, const Error& error) {
    if (error.text.empty()) return mistakes_.excuse(path);
    mistakes_.reject(path, error.text);
  }

  Result<> assign(MutableRef value, const toml::node& node) const {
    const Type& type = *value.type;
    if (type.kind == Kind::flag) {
      if (!node.is_boolean()) return fail("must be true or false");
      set_scalar(value, node.as_boolean()->get() ? 1 : 0);
    } else if (type.kind == Kind::integer) {
      if (!node.is_integer()) return fail("must be a whole number");
      const std::int64_t number = node.as_integer()->get();
      if (number < type.least || number > type.most) {
        return fail(Faults::out_of_range(number, type.least, type.most));
      }
      set_scalar(value, number);
    } else if (type.is_scalar()) {
      if (!node.is_string()) return fail("must be a name in quotes");
      const Result<std::size_t> chosen = choice(type, node.as_string()->get());
      if (!chosen) return pass_on(chosen);
      set_scalar(value, static_cast<std::int64_t>(*chosen));
    } else {
      if (!node.is_string()) return fail("must be text in quotes");
      set_text(value, node.as_string()->get());
    }
    return {};
  }

  /// After a mistake an earlier file's value stands, so that the checker sees sensible rules.
  bool plain(MutableRef value, Layers layers, const std::string& path) {
    const Result<> assigned = assign(value, *layers.back());
    if (!assigned) reject(path, assigned.error());
    const auto stands_in = [&](const toml::node* node) { return assign(value, *node).has_value(); };
    return assigned || std::any_of(layers.rbegin(), layers.rend(), stands_in);
  }

  void optional(MutableRef value, Layers layers, const std::string& path) {
    if (value.type->element->kind != Kind::flag) layers = after_the_last(layers, is_removal);
    value.type->set_extent(value.address, 1);
    if (layers.empty() || !read(value.element(0), layers, path)) {
      value.type->set_extent(value.address, 0);
    }
  }

  /// A list replaces all that came before it, and named rows are laid over that.
  void sequence(MutableRef value, Layers layers, const std::string& path) {
    const Type& type = *value.type;
    const Layers named = after_the_last(layers, std::mem_fn(&toml::node::is_array));
    if (named.size() < layers.size()) {
      list(value, *layers[layers.size() - named.size() - 1]->as_array(), path);
    }
    if (type.row == nullptr) {
      if (!named.empty()) mistakes_.reject(path, "must be a list");
      return;
    }
    expect_tables(named, path, "must be a table of named rows");
    if (!type.is_table && (!named.empty() || value.extent() == 0)) {
      type.set_extent(value.address, names_for(type).size());
    }
    for (const Entry& entry : entries_of(named)) {
      const std::string row_path = path_with(path, entry.key);
      mistakes_.place(row_path, place_of(entry.layers.back()));
      if (type.is_table) {
        own_row(value, entry, row_path);
      } else {
        indexed_row(value, entry, row_path);
      }
    }
  }

  void list(MutableRef value, const toml::array& items, const std::string& path) {
    const Type& type = *value.type;
    type.set_extent(value.address, 0);
    type.set_extent(value.address, items.size());
    if (value.extent() != items.size()) {
      return mistakes_.reject(
          path, fmt::format("must have {} items, not {}", value.extent(), items.size()));
    }
    // An unknown name is left out, unless each item has its own place.
    const bool may_shrink = type.element->kind == Kind::id && type.row == nullptr;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
      const toml::node* item = &items[index];
      if (read(value.element(kept), {&item, 1}, path_with(path, index)) || !may_shrink) ++kept;
    }
    type.set_extent(value.address, kept);
  }

  /// The row of a Table with this key, added if it is new.
  void own_row(MutableRef table, const Entry& entry, const std::string& path) {
    const Member* key_field = table.type->element->member("key");
    if (key_field == nullptr) {
      return mistakes_.reject(path, "has a name, but these rows are a list");
    }
    if (std::ranges::all_of(entry.layers, is_removal)) {
      return mistakes_.reject(
          path, "is not there to remove" + suggestion(entry.key, names_for(*table.type)));
    }
    const Layers layers = after_the_last(entry.layers, is_removal);
    if (layers.empty()) {
      removals_.push_back({table.type->row, std::string(entry.key), place_of(entry.layers.back())});
      return;
    }
    std::size_t index = 0;
    while (index < table.extent() && *key_of(read_only(table.element(index))) != entry.key) ++index;
    if (index == table.extent()) table.type->set_extent(table.address, index + 1);
    set_text(table.element(index).field(*key_field), entry.key);
    read(table.element(index), layers, path);
  }

  /// The place in a ById for the row with this key. That of a row which is gone may be removed.
  void indexed_row(MutableRef values, const Entry& entry, const std::string& path) {
    const Result<std::size_t> index = choice(*values.type, entry.key);
    if (index) {
      read(values.element(*index), entry.layers, path);
    } else if (entry.layers.size() == 1 || !is_removal(entry.layers.back())) {
      reject(path, index.error());
    }
  }

  void expect_tables(Layers layers, const std::string& path, std::string_view otherwise) {
    for (const toml::node* node : layers) {
      if (node->is_table()) continue;
      mistakes_.place(path, place_of(node));
      mistakes_.reject(path, otherwise);
    }
  }

  void record(MutableRef value, Layers layers, const std::string& path, std::string_view tag = "") {
    expect_tables(layers, path, "must be a table");
    for (const Entry& entry : entries_of(layers)) {
      if (!tag.empty() && entry.key == tag) continue;
      if (const Member* member = value.type->member(entry.key)) {
        read(value.field(*member), entry.layers, path_with(path, entry.key));
      } else {
        unknown_field(*value.type, entry, path);
      }
    }
  }

  void unknown_field(const Type& record, const Entry& entry, const std::string& path) {
    const std::string hint = suggestion(entry.key, record.member_names());
    for (const toml::node* node : entry.layers) {
      mistakes_.place(path_with(path, entry.key), place_of(node));
      mistakes_.reject(path_with(path, entry.key), "is not a known field" + hint);
    }
    for (const Member& meant : record.members) {
      if (hint == suggestion(entry.key, {meant.name})) mistakes_.doubt(path_with(path, meant.name));
    }
  }

  /// It is replaced whole, since another alternative has other fields.
  void variant(MutableRef value, Layers layers, const std::string& path) {
    const auto tag = toml::node_view(layers.back())["type"].value<std::string_view>();
    if (!tag) return mistakes_.reject(path, R"(must be a table with a "type")");
    const Result<std::size_t> chosen = choice(*value.type, *tag);
    if (!chosen) return reject(path_with(path, "type"), chosen.error());
    value.type->set_extent(value.address, *chosen);
    record(value.alternative(), layers.last(1), path, "type");
  }

  Catalog catalog_;
  TomlMistakes& mistakes_;
  std::vector<Removal>& removals_;
  bool misshapen_ = false;
};

/// Gives the first row for each id that is missing, so that the checker can still look at the rest.
void fill_missing_ids(MutableRef value) {
  const Type& type = *value.type;
  if (type.kind == Kind::id) {
    set_scalar(value, std::max<std::int64_t>(0, scalar_of(read_only(value))));
  } else if (type.kind == Kind::record) {
    for (const Member& member : type.members) fill_missing_ids(value.field(member));
  } else if (type.kind == Kind::variant) {
    fill_missing_ids(value.alternative());
  } else if (type.element != nullptr) {
    for (std::size_t index = 0; index < value.extent(); ++index) {
      fill_missing_ids(value.element(index));
    }
  }
}

void judge_value(MutableRef value, const Catalog& catalog,
                 const std::function<void(Faults&)>& check, TomlMistakes& mistakes) {
  Faults faults;
  catalog.check(read_only(value), faults);
  for (const Faults::Fault& fault : faults.all()) {
    const std::string path = path_to(read_only(value), fault);
    mistakes.judge(path, fault.text);
    mistakes.excuse(path);
  }

  fill_missing_ids(value);
  faults = {};
  catalog.check(read_only(value), faults);
  if (!faults.empty()) return;
  check(faults);
  for (const Faults::Fault& fault : faults.all()) {
    mistakes.judge(path_to(read_only(value), fault), fault.text);
  }
}

}  // namespace

Result<> read_toml(MutableRef value, const std::vector<SourceFile>& layers, const Catalog& outer,
                   const std::function<void(Faults&)>& check) {
  ParsedToml parsed = parse_toml(layers);
  std::vector<const toml::node*> documents;
  for (const toml::table& document : parsed.documents) documents.push_back(&document);

  // A name may be used before its row is written, so a first reading only finds the rows.
  std::vector<Removal> removals;
  TomlMistakes ignored("");
  if (!documents.empty()) TomlReader(outer, ignored, removals).read(value, documents, "");
  Catalog catalog = outer;
  catalog.add(read_only(value));

  TomlMistakes mistakes(std::move(parsed.lost));
  TomlReader reader(catalog, mistakes, removals);
  if (!documents.empty()) reader.read(value, documents, "");
  const bool nothing_parsed = documents.empty() && !layers.empty();
  if (!reader.misshapen() && !nothing_parsed) judge_value(value, catalog, check, mistakes);

  std::vector<std::string> lines = std::move(parsed.mistakes);
  lines.insert(lines.end(), mistakes.lines().begin(), mistakes.lines().end());
  if (lines.empty()) return {};
  std::ranges::stable_sort(lines, {}, [&](const std::string& line) {
    const Mistake mistake = parts_of_mistake(line);
    return std::pair(std::ranges::find(layers, mistake.file, &SourceFile::name), mistake.line);
  });
  return fail(fmt::format("{}", fmt::join(lines, "\n")));
}

}  // namespace limes::schema
