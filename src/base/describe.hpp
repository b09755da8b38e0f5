#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>

/// Lists a struct's fields, once, for JSON, TOML, the hash and the client's types.
/// A member left out is a cache: it must be a pure function of the listed ones.
#define LIMES_FIELDS(Struct, ...) BOOST_DESCRIBE_STRUCT(Struct, (), (__VA_ARGS__))

/// Keeps the files that include this from describing a large type for themselves, which is slow
/// to compile. One file does it for all, with LIMES_DESCRIBE_HERE. Both stand in namespace `limes`.
#define LIMES_DESCRIBED_ELSEWHERE(...) extern LIMES_DESCRIBE_HERE(__VA_ARGS__)
#define LIMES_DESCRIBE_HERE(...) template const schema::Type& schema::type_of<__VA_ARGS__>();

/// Defines a one-byte `enum class` that is written by its names.
/// Packed grids store the numbers, so new names go at the end.
#define LIMES_ENUM(Enum, ...) BOOST_DEFINE_FIXED_ENUM_CLASS(Enum, std::uint8_t, __VA_ARGS__)

namespace limes::schema {

struct Type;

template <class T>
const Type& type_of();

}  // namespace limes::schema
