#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

/// What a described type looks like, as plain data.
///
/// JSON, TOML, the hash, changes and the client's types are each an ordinary function that walks
/// this, compiled once. A new struct costs the compiler only a small table (see type_of.hpp).
namespace limes::schema {

enum class Kind {
  flag,
  integer,
  enumeration,
  id,
  text,
  json,
  optional,
  list,
  packed,
  record,
  variant
};

/// Any value, already written as JSON.
struct Json : std::string {};

struct Type;

/// A record's field, or a variant's alternative.
struct Member {
  std::string name;
  const Type* type = nullptr;
  std::size_t offset = 0;
};

struct Type {
  Kind kind = Kind::record;
  std::size_t size = 0;
  const std::type_info* cpp_type = nullptr;

  std::int64_t least = 0;  ///< The range of a scalar.
  std::int64_t most = 0;
  std::vector<std::string> enumerators;
  std::vector<Member> members;
  const Type* element = nullptr;  ///< Of an optional, a list or a packed vector.

  /// The row type that an id names, or that a list is indexed by.
  const std::type_info* row = nullptr;
  bool is_table = false;

  /// A container's extent is its count of elements; a variant's, its active alternative.
  std::size_t (*extent)(const void* value) = nullptr;
  void (*set_extent)(void* value, std::size_t extent) = nullptr;
  void* (*contents)(void* value) = nullptr;

  /// Rebuilds a type's own index and checks its shape. Gives what is wrong, or null.
  const char* (*after_reading)(void* value) = nullptr;

  bool is_scalar() const { return kind < Kind::text; }
  const Member* member(std::string_view name) const;
  std::vector<std::string> member_names() const;
};

/// A value together with its description. `Void` is `void` or `const void`.
template <class Void>
struct BasicRef {
  const Type* type = nullptr;
  Void* address = nullptr;

  BasicRef field(const Member& member) const { return at(member.type, address, member.offset); }
  std::size_t extent() const { return type->extent(address); }

  BasicRef element(std::size_t index) const {
    return at(type->element, contents(), index * type->element->size);
  }

  BasicRef alternative() const { return {type->members[extent()].type, contents()}; }

  static BasicRef at(const Type* part, Void* base, std::size_t offset) {
    return {part, static_cast<std::byte*>(const_cast<void*>(base)) + offset};
  }

 private:
  Void* contents() const { return type->contents(const_cast<void*>(address)); }
};

using Ref = BasicRef<const void>;
using MutableRef = BasicRef<void>;

inline Ref read_only(MutableRef value) {
  return {value.type, value.address};
}

std::int64_t scalar_of(Ref value);
void set_scalar(MutableRef value, std::int64_t number);
const std::string& text_of(Ref value);
void set_text(MutableRef value, std::string_view text);

/// `empire::FoundCity`, with no `limes::`.
std::string name_of(const std::type_info& type);

/// `found_city`: what marks an alternative of a variant.
std::string tag_of(const std::type_info& type);

}  // namespace limes::schema
