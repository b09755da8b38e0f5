#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/schema/type_of.hpp"

namespace boost::json {
class value;
}

/// Described values to and from JSON. A variant is its alternative's object with a `type` tag.
namespace limes {
namespace schema {

void write_json(Ref value, std::string& out);
Result<> read_json(MutableRef value, const boost::json::value& source);
Result<> read_json_text(MutableRef value, std::string_view text);

/// Parses at most 64 levels of nesting.
Result<boost::json::value> parse_json(std::string_view text);

/// Sixteen hexadecimal digits.
std::string hash_of_text(std::string_view text);

}  // namespace schema

template <class T>
std::string to_json(const T& value) {
  std::string json;
  schema::write_json(schema::ref_to(value), json);
  return json;
}

/// Every field must be there, but for optional ones, and no other. An error names the path.
template <class T>
Result<T> from_json(std::string_view text) {
  T value = T();
  if (auto read = schema::read_json_text(schema::mutable_ref_to(value), text); !read) {
    return pass_on(read);
  }
  return value;
}

/// Of the whole value, exactly as it would be saved.
template <class T>
std::string hash_of(const T& value) {
  return schema::hash_of_text(to_json(value));
}

}  // namespace limes
