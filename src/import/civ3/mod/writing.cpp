#include "import/civ3/mod/writing.hpp"

#include <fmt/format.h>

#include "base/schema/json.hpp"
#include "base/schema/paths.hpp"
#include "empire/empire.hpp"

namespace limes::import::civ3 {
namespace {

using schema::Kind;
using schema::Member;
using schema::Ref;

constexpr std::size_t line_width = 100;

/// Short items share their lines, as many as fit.
std::string as_list(const std::vector<std::string>& items) {
  constexpr std::size_t room_for_the_name = 20;
  std::string flat = fmt::format("[{}]", fmt::join(items, ", "));
  if (flat.size() + room_for_the_name <= line_width) return flat;
  std::string lines = "[";
  std::size_t column = line_width;
  for (const std::string& item : items) {
    if (column + item.size() + 2 > line_width) {
      lines += "\n ";
      column = 1;
    }
    lines += " " + item + ",";
    column += item.size() + 2;
  }
  return lines + "\n]";
}

std::string as_table(const std::vector<std::string>& fields) {
  return fields.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(fields, ", "));
}

bool is_same(Ref a, Ref b) {
  std::string first;
  std::string second;
  schema::write_json(a, first);
  schema::write_json(b, second);
  return first == second;
}

/// Writes values whose ids name the rows of `source`, for rules that have those of `target`.
class ValueWriter {
 public:
  ValueWriter(const Catalog& source, const Catalog& target) : source_(source), target_(target) {}

  /// None for what cannot stand without a row that the target lacks.
  std::optional<std::string> write(Ref value) const {
    switch (value.type->kind) {
      case Kind::id: return key_at(value, schema::scalar_of(value));
      case Kind::optional:
        return value.extent() == 0 ? "false" : write(value.element(0)).value_or("false");
      case Kind::list: return value.type->row != nullptr ? write_by_key(value) : write_list(value);
      case Kind::record: return write_record(value);
      default: break;
    }
    std::string json;
    schema::write_json(value, json);
    return json;
  }

  bool names_target_rows(const schema::Type& type) const {
    if (type.row != nullptr && target_.keys_of(*type.row) != nullptr) return true;
    if (type.element != nullptr) return names_target_rows(*type.element);
    return std::ranges::any_of(
        type.members, [&](const Member& member) { return names_target_rows(*member.type); });
  }

 private:
  std::optional<std::string> key_at(Ref value, std::size_t row) const {
    const std::string& key = (*source_.keys_of(*value.type->row))[row];
    const std::vector<std::string>* kept = target_.keys_of(*value.type->row);
    if (kept != nullptr && std::ranges::find(*kept, key) == kept->end()) return std::nullopt;
    return to_json(key);
  }

  std::string write_list(Ref list) const {
    std::vector<std::string> items;
    for (std::size_t index = 0; index < list.extent(); ++index) {
      if (auto item = write(list.element(index))) items.push_back(std::move(*item));
    }
    return as_list(items);
  }

  std::string write_by_key(Ref list) const {
    std::vector<std::string> entries;
    for (std::size_t index = 0; index < list.extent(); ++index) {
      const std::optional<std::string> key = key_at(list, index);
      const std::optional<std::string> entry = write(list.element(index));
      if (key && entry && entry != "false") entries.push_back(*key + " = " + *entry);
    }
    return as_table(entries);
  }

  std::optional<std::string> write_record(Ref record) const {
    std::vector<std::string> fields;
    for (const Member& member : record.type->members) {
      if (member.name == "key") continue;
      const std::optional<std::string> field = write(record.field(member));
      if (!field) return std::nullopt;
      fields.push_back(member.name + " = " + *field);
    }
    return as_table(fields);
  }

  const Catalog& source_;
  const Catalog& target_;
};

/// Calls `visit(path, value)` for each field that is no record, at any depth of records.
template <class Visit>
void for_each_leaf(Ref value, const std::string& path, const Visit& visit) {
  if (value.type->kind != Kind::record) return visit(path, value);
  for (const Member& member : value.type->members) {
    for_each_leaf(value.field(member), schema::path_with(path, member.name), visit);
  }
}

/// Rows merge by their keys, so those that are there already must first be taken away.
SourceFile clearing_file(Ref part, const ValueWriter& writer) {
  SourceFile file{"0-clear.toml", "# Empties what the other files here fill again.\n\n"};
  for_each_leaf(part, "", [&](const std::string& path, Ref leaf) {
    const bool is_by_key = leaf.type->kind == Kind::list && leaf.type->row != nullptr;
    if (is_by_key && writer.names_target_rows(*leaf.type)) file.text += path + " = []\n";
  });
  return file;
}

/// With a `blank`, only the fields that differ from its own.
std::string section_for(const std::string& name, Ref record, const ValueWriter& writer,
                        std::optional<Ref> blank = {}) {
  std::string text = fmt::format("\n[{}]\n", name);
  for (const Member& member : record.type->members) {
    const Ref field = record.field(member);
    if (member.name == "key" || (blank && is_same(field, blank->field(member)))) continue;
    text += fmt::format("{} = {}\n", member.name, writer.write(field).value());
  }
  return text;
}

SourceFile table_file(Ref rules, const Member& member, const ValueWriter& writer) {
  empire::Rules blanks;
  const schema::MutableRef blank = schema::mutable_ref_to(blanks).field(member);
  blank.type->set_extent(blank.address, 1);
  const Ref table = rules.field(member);
  SourceFile file{member.name + ".toml", "# From a file of Civilization III.\n"};
  for (std::size_t index = 0; index < table.extent(); ++index) {
    const Ref row = table.element(index);
    file.text += section_for(schema::path_with(member.name, *schema::key_of(row)), row, writer,
                             schema::read_only(blank.element(0)));
  }
  return file;
}

}  // namespace

std::vector<SourceFile> write_rules(const empire::Rules& rules) {
  const Catalog catalog = Catalog::of(rules);
  const ValueWriter writer(catalog, catalog);
  const Ref whole = schema::ref_to(rules);
  std::vector<SourceFile> files{clearing_file(whole, writer)};
  std::string opening = "# From a file of Civilization III, and ours where it is silent.\n\n";
  std::string sections;
  for (const Member& member : whole.type->members) {
    if (member.type->is_table) {
      files.push_back(table_file(whole, member, writer));
    } else if (member.type->kind == Kind::record) {
      sections += section_for(member.name, whole.field(member), writer);
    } else {
      opening += fmt::format("{} = {}\n", member.name, writer.write(whole.field(member)).value());
    }
  }
  files.push_back({"settings.toml", opening + sections});
  return files;
}

std::vector<SourceFile> write_references(Ref part, const Catalog& former,
                                         const empire::Rules& rules) {
  const Catalog target = Catalog::of(rules);
  const ValueWriter writer(former, target);
  SourceFile file{"references.toml", "# Ours, for the imported rows that have our keys.\n\n"};
  for_each_leaf(part, "", [&](const std::string& path, Ref leaf) {
    if (!writer.names_target_rows(*leaf.type)) return;
    if (const auto value = writer.write(leaf)) file.text += fmt::format("{} = {}\n", path, *value);
  });
  return {clearing_file(part, writer), std::move(file)};
}

}  // namespace limes::import::civ3
