#include <fmt/core.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/faults.hpp"
#include "base/schema/json.hpp"
#include "base/text.hpp"

namespace limes::schema {
namespace {

namespace json = boost::json;

/// Each method gives false at the first mistake, and its callers add the path on the way out.
class JsonReader {
 public:
  Result<> read_root(MutableRef value, const json::value& source) {
    if (read(value, source)) return {};
    if (path_.starts_with('.')) path_.erase(0, 1);
    return fail(fmt::format("{} {}", path_.empty() ? "the text" : path_, mistake_));
  }

 private:
  bool read(MutableRef value, const json::value& source) {
    if (!read_by_kind(value, source)) return false;
    const auto finish = value.type->after_reading;
    const char* wrong = finish != nullptr ? finish(value.address) : nullptr;
    return wrong == nullptr || reject(wrong);
  }

  bool read_by_kind(MutableRef value, const json::value& source) {
    switch (value.type->kind) {
      case Kind::flag: return flag(value, source);
      case Kind::integer:
      case Kind::id: return number(value, source);
      case Kind::enumeration: return enumerator(value, source);
      case Kind::text: return text(value, source);
      case Kind::json: set_text(value, json::serialize(source)); return true;
      case Kind::optional: return optional(value, source);
      case Kind::list: return list(value, source);
      case Kind::packed: return packed(value, source);
      case Kind::record: return record(value, source, 0);
      case Kind::variant: return variant(value, source);
    }
    return false;
  }

  bool reject(std::string mistake) {
    mistake_ = std::move(mistake);
    return false;
  }

  bool reject_within(std::string_view name) {
    path_.insert(0, fmt::format(".{}", name));
    return false;
  }

  bool reject_within(std::size_t index) {
    path_.insert(0, fmt::format("[{}]", index));
    return false;
  }

  bool flag(MutableRef value, const json::value& source) {
    if (!source.is_bool()) return reject("must be true or false");
    set_scalar(value, source.get_bool() ? 1 : 0);
    return true;
  }

  bool number(MutableRef value, const json::value& source) {
    if (!source.is_int64()) return reject("must be a whole number");
    const std::int64_t number = source.get_int64();
    if (number < value.type->least || number > value.type->most) {
      return reject(Faults::out_of_range(number, value.type->least, value.type->most));
    }
    set_scalar(value, number);
    return true;
  }

  bool text(MutableRef value, const json::value& source) {
    if (!source.is_string()) return reject("must be text");
    set_text(value, source.get_string());
    return true;
  }

  std::optional<std::size_t> choice(const json::value& source,
                                    const std::vector<std::string>& names) {
    if (!source.is_string()) {
      reject("must be a name");
      return std::nullopt;
    }
    const std::string_view name = source.get_string();
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    reject(fmt::format(R"(cannot be "{:.64}"{})", name, suggestion(name, names)));
    return std::nullopt;
  }

  bool enumerator(MutableRef value, const json::value& source) {
    const auto chosen = choice(source, value.type->enumerators);
    if (chosen) set_scalar(value, static_cast<std::int64_t>(*chosen));
    return chosen.has_value();
  }

  bool optional(MutableRef value, const json::value& source) {
    value.type->set_extent(value.address, source.is_null() ? 0 : 1);
    return source.is_null() || read(value.element(0), source);
  }

  bool resize(MutableRef value, std::size_t count) {
    if (count > bytes_left_ / value.type->element->size) return reject("unpacks past 512 MB");
    bytes_left_ -= count * value.type->element->size;
    value.type->set_extent(value.address, count);
    if (value.extent() == count) return true;
    return reject(fmt::format("must have {} items, not {}", value.extent(), count));
  }

  bool list(MutableRef value, const json::value& source) {
    if (!source.is_array()) return reject("must be a list");
    const json::array& items = source.get_array();
    if (!resize(value, items.size())) return false;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (!read(value.element(index), items[index])) return reject_within(index);
    }
    return true;
  }

  bool variant(MutableRef value, const json::value& source) {
    if (!source.is_object()) return reject("must be an object");
    const json::value* tag = source.get_object().if_contains("type");
    if (tag == nullptr) return reject(R"(has no "type")");
    const auto chosen = choice(*tag, value.type->member_names());
    if (!chosen) return reject_within("type");
    value.type->set_extent(value.address, *chosen);
    return record(value.alternative(), source, 1);
  }

  bool record(MutableRef value, const json::value& source, std::size_t tags) {
    if (!source.is_object()) return reject("must be an object");
    const json::object& object = source.get_object();
    std::size_t keys_used = tags;
    const Member* missing = nullptr;
    for (const Member& member : value.type->members) {
      if (const json::value* given = object.if_contains(member.name)) {
        ++keys_used;
        if (!read(value.field(member), *given)) return reject_within(member.name);
      } else if (member.type->kind != Kind::optional && missing == nullptr) {
        missing = &member;
      }
    }
    if (keys_used != object.size()) return reject_unknown_key(*value.type, object, tags);
    return missing == nullptr || reject(fmt::format(R"(has no "{}")", missing->name));
  }

  bool reject_unknown_key(const Type& type, const json::object& object, std::size_t tags) {
    const auto* unknown = std::find_if(object.begin(), object.end(), [&](const auto& entry) {
      return type.member(entry.key()) == nullptr && (tags == 0 || entry.key() != "type");
    });
    const std::string_view name = unknown->key();
    return reject(fmt::format(R"(has an unknown field "{:.64}"{})", name,
                              suggestion(name, type.member_names())));
  }

  struct Run {
    const json::value* cell;
    std::size_t length;
  };

  /// A malformed pair is left as a run of one, to be rejected as a cell.
  static Run run_of(const json::value& item) {
    const json::array* pair = item.if_array();
    if (pair == nullptr || pair->size() != 2 || !pair->back().is_int64()) return {&item, 1};
    const auto length = std::clamp<std::int64_t>(pair->back().get_int64(), 0, most_bytes);
    return {&pair->front(), static_cast<std::size_t>(length)};
  }

  static std::size_t length_of_first_column(const json::value& source) {
    if (const json::object* columns = source.if_object()) {
      return columns->empty() ? 0 : length_of_first_column(columns->begin()->value());
    }
    std::size_t length = 0;
    if (const json::array* runs = source.if_array()) {
      for (const json::value& item : *runs) length += run_of(item).length;
    }
    return length;
  }

  bool packed(MutableRef value, const json::value& source) {
    const std::size_t count = length_of_first_column(source);
    if (!resize(value, count)) return false;
    return count == 0 || column(value.element(0), value.type->element->size, count, source);
  }

  bool column(MutableRef first, std::size_t stride, std::size_t count, const json::value& source) {
    if (first.type->kind != Kind::record) return runs(first, stride, count, source);
    if (!source.is_object()) return reject("must be an object of columns");
    for (const Member& member : first.type->members) {
      const json::value* given = source.get_object().if_contains(member.name);
      if (given == nullptr) return reject(fmt::format(R"(has no "{}")", member.name));
      if (!column(first.field(member), stride, count, *given)) return reject_within(member.name);
    }
    return true;
  }

  bool runs(MutableRef first, std::size_t stride, std::size_t count, const json::value& source) {
    if (!source.is_array()) return reject("must be a list of runs");
    std::size_t filled = 0;
    for (const json::value& item : source.get_array()) {
      const Run run = run_of(item);
      if (run.length > count - filled) return reject("is longer than the other columns");
      for (const std::size_t end = filled + run.length; filled < end; ++filled) {
        if (!cell(MutableRef::at(first.type, first.address, filled * stride), *run.cell)) {
          return reject_within(filled);
        }
      }
    }
    return filled == count || reject("is shorter than the other columns");
  }

  bool cell(MutableRef value, const json::value& source) {
    if (value.type->kind != Kind::optional) return number(value, source);
    value.type->set_extent(value.address, source.is_null() ? 0 : 1);
    return source.is_null() || number(value.element(0), source);
  }

  static constexpr std::int64_t most_bytes = std::int64_t{512} << 20;

  std::size_t bytes_left_ = most_bytes;
  std::string path_;
  std::string mistake_;
};

}  // namespace

Result<json::value> parse_json(std::string_view text) {
  json::error_code error;
  json::parse_options options;
  options.max_depth = 64;
  json::value parsed = json::parse(without_byte_order_mark(text), error,
                                   json::make_shared_resource<json::monotonic_resource>(), options);
  if (error == json::error::too_deep) return fail("the text is nested more than 64 deep");
  if (error) return fail(fmt::format("the text is not valid JSON ({})", error.message()));
  return parsed;
}

Result<> read_json(MutableRef value, const json::value& source) {
  return JsonReader().read_root(value, source);
}

Result<> read_json_text(MutableRef value, std::string_view text) {
  const Result<json::value> parsed = parse_json(text);
  if (!parsed) return pass_on(parsed);
  return read_json(value, *parsed);
}

}  // namespace limes::schema
