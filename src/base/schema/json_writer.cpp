#include <fmt/core.h>
#include <xxhash.h>

#include <boost/json/serialize.hpp>
#include <charconv>

#include "base/schema/json.hpp"

namespace limes::schema {
namespace {

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  void write(Ref value) {
    switch (value.type->kind) {
      case Kind::flag: out_ += scalar_of(value) != 0 ? "true" : "false"; break;
      case Kind::integer:
      case Kind::id: number(scalar_of(value)); break;
      case Kind::enumeration: plain_text(value.type->enumerators.at(scalar_of(value))); break;
      case Kind::text: out_ += boost::json::serialize(std::string_view(text_of(value))); break;
      case Kind::json: out_ += text_of(value); break;
      case Kind::optional: optional(value); break;
      case Kind::list: list(value); break;
      case Kind::packed: column(value.element(0), value.type->element->size, value.extent()); break;
      case Kind::record: record(value); break;
      case Kind::variant: variant(value); break;
    }
  }

 private:
  void number(std::int64_t value) {
    std::array<char, 20> digits{};
    out_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  }

  /// For C++ identifiers, which need no escapes.
  void plain_text(const std::string& text) {
    out_ += '"';
    out_ += text;
    out_ += '"';
  }

  void key(const std::string& name) {
    plain_text(name);
    out_ += ':';
  }

  /// Every item is written with a comma after it, and the last comma becomes the bracket.
  void close(char bracket) {
    if (out_.back() == ',') out_.pop_back();
    out_ += bracket;
  }

  void optional(Ref value) {
    if (value.extent() == 0) {
      out_ += "null";
    } else {
      write(value.element(0));
    }
  }

  void list(Ref value) {
    out_ += '[';
    for (std::size_t index = 0, count = value.extent(); index < count; ++index) {
      write(value.element(index));
      out_ += ',';
    }
    close(']');
  }

  void record(Ref value) {
    out_ += '{';
    fields(value);
  }

  void variant(Ref value) {
    out_ += R"({"type":)";
    plain_text(value.type->members[value.extent()].name);
    out_ += ',';
    fields(value.alternative());
  }

  void fields(Ref value) {
    for (const Member& member : value.type->members) {
      key(member.name);
      write(value.field(member));
      out_ += ',';
    }
    close('}');
  }

  /// The same part of `count` elements that lie `stride` bytes apart.
  void column(Ref first, std::size_t stride, std::size_t count) {
    if (first.type->kind != Kind::record) return runs(first, stride, count);
    out_ += '{';
    for (const Member& member : first.type->members) {
      key(member.name);
      column(count == 0 ? Ref{member.type} : first.field(member), stride, count);
      out_ += ',';
    }
    close('}');
  }

  void runs(Ref first, std::size_t stride, std::size_t count) {
    const auto cell_at = [&](std::size_t index) {
      const Ref cell = Ref::at(first.type, first.address, index * stride);
      if (cell.type->kind != Kind::optional) return std::optional(scalar_of(cell));
      return cell.extent() == 0 ? std::nullopt : std::optional(scalar_of(cell.element(0)));
    };
    out_ += '[';
    for (std::size_t start = 0; start < count;) {
      const std::optional<std::int64_t> cell = cell_at(start);
      std::size_t end = start + 1;
      while (end < count && cell_at(end) == cell) ++end;
      run(cell, end - start);
      start = end;
    }
    close(']');
  }

  /// A long run is `[value, length]`; a short one is quicker to read spelled out.
  void run(std::optional<std::int64_t> cell, std::size_t length) {
    constexpr std::size_t shortest_pair = 4;
    const bool as_pair = length >= shortest_pair;
    if (as_pair) out_ += '[';
    for (std::size_t left = as_pair ? 1 : length; left > 0; --left) {
      cell ? number(*cell) : void(out_ += "null");
      out_ += ',';
    }
    if (as_pair) {
      number(static_cast<std::int64_t>(length));
      out_ += "],";
    }
  }

  std::string& out_;
};

}  // namespace

void write_json(Ref value, std::string& out) {
  JsonWriter(out).write(value);
}

std::string hash_of_text(std::string_view text) {
  return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

}  // namespace limes::schema
