#pragma once

#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <concepts>
#include <limits>
#include <optional>
#include <variant>

#include "base/describe.hpp"
#include "base/packed.hpp"
#include "base/schema/type.hpp"
#include "base/table.hpp"

/// Turns the field lists of describe.hpp into a `Type`. Each overload of `describe` is one kind.
namespace limes::schema {

template <class T>
Ref ref_to(const T& value) {
  return {&type_of<T>(), &value};
}

template <class T>
MutableRef mutable_ref_to(T& value) {
  return {&type_of<T>(), &value};
}

namespace detail {

template <class T>
using Tag = std::type_identity<T>;

template <class T>
concept DescribedStruct = std::is_class_v<T> && boost::describe::has_describe_members<T>::value;

template <class T>
concept DescribedEnum = std::is_enum_v<T> && boost::describe::has_describe_enumerators<T>::value;

template <template <class...> class List, class... Item, class Visit>
void for_each_of(List<Item...> /*list*/, [[maybe_unused]] Visit visit) {
  (visit(Item{}), ...);
}

inline Type describe(Tag<bool> /*tag*/) {
  return {.kind = Kind::flag, .most = 1};
}

inline Type describe(Tag<std::string> /*tag*/) {
  return {.kind = Kind::text};
}

inline Type describe(Tag<Json> /*tag*/) {
  return {.kind = Kind::json};
}

template <std::integral T>
Type describe(Tag<T> /*tag*/) {
  static_assert(std::is_signed_v<T> || sizeof(T) < 8, "use std::int64_t: JSON must hold it");
  return {.kind = Kind::integer,
          .least = std::numeric_limits<T>::min(),
          .most = std::numeric_limits<T>::max()};
}

template <class Row>
Type describe(Tag<Id<Row>> /*tag*/) {
  return {.kind = Kind::id, .most = std::numeric_limits<std::int32_t>::max(), .row = &typeid(Row*)};
}

template <DescribedEnum T>
Type describe(Tag<T> /*tag*/) {
  Type type{.kind = Kind::enumeration};
  for_each_of(boost::describe::describe_enumerators<T>{},
              [&](auto enumerator) { type.enumerators.emplace_back(enumerator.name); });
  type.most = static_cast<std::int64_t>(type.enumerators.size()) - 1;
  return type;
}

template <class T, class Field>
Member describe_field(const char* name, const T& sample, const Field& field) {
  const auto offset =
      reinterpret_cast<const std::byte*>(&field) - reinterpret_cast<const std::byte*>(&sample);
  return {name, &type_of<Field>(), static_cast<std::size_t>(offset)};
}

template <DescribedStruct T>
Type describe(Tag<T> /*tag*/) {
  Type type{.kind = Kind::record};
  // Braces would make the compiler spell out every nested field, which is slow for a whole game.
  const T sample = T();
  for_each_of(boost::describe::describe_members<T, boost::describe::mod_any_access>{},
              [&](auto field) {
                type.members.push_back(describe_field(field.name, sample, sample.*field.pointer));
              });
  return type;
}

template <class Container>
Type describe_sequence(Kind kind, const std::type_info* row = nullptr) {
  static_assert(!std::is_same_v<Container, std::vector<bool>>, "use std::uint8_t or an IdSet");
  Type type{.kind = kind, .element = &type_of<typename Container::value_type>(), .row = row};
  type.extent = [](const void* value) { return static_cast<const Container*>(value)->size(); };
  type.contents = [](void* value) -> void* { return static_cast<Container*>(value)->data(); };
  // An array stays as it is, and the reader sees that its extent is not the one asked for.
  type.set_extent = []([[maybe_unused]] void* value, [[maybe_unused]] std::size_t count) {
    if constexpr (requires(Container growing) { growing.resize(0); }) {
      static_cast<Container*>(value)->resize(count);
    }
  };
  return type;
}

template <class T>
Type describe(Tag<std::vector<T>> /*tag*/) {
  return describe_sequence<std::vector<T>>(Kind::list);
}

template <class T, std::size_t Count>
Type describe(Tag<std::array<T, Count>> /*tag*/) {
  return describe_sequence<std::array<T, Count>>(Kind::list);
}

template <class T>
Type describe(Tag<Packed<T>> /*tag*/) {
  return describe_sequence<Packed<T>>(Kind::packed);
}

template <class Row>
Type describe(Tag<IdSet<Row>> /*tag*/) {
  return describe_sequence<IdSet<Row>>(Kind::list);
}

template <class Row, class Value>
Type describe(Tag<ById<Row, Value>> /*tag*/) {
  return describe_sequence<ById<Row, Value>>(Kind::list, &typeid(Row*));
}

template <class Row>
Type describe(Tag<Table<Row>> /*tag*/) {
  Type type = describe_sequence<Table<Row>>(Kind::list, &typeid(Row*));
  type.is_table = true;
  return type;
}

template <class T>
Type describe(Tag<std::optional<T>> /*tag*/) {
  using Optional = std::optional<T>;
  Type type{.kind = Kind::optional, .element = &type_of<T>()};
  type.extent = [](const void* value) -> std::size_t {
    return static_cast<const Optional*>(value)->has_value() ? 1 : 0;
  };
  type.contents = [](void* value) -> void* { return &**static_cast<Optional*>(value); };
  type.set_extent = [](void* value, std::size_t count) {
    Optional& optional = *static_cast<Optional*>(value);
    if (count == 0) optional.reset();
    if (count > 0 && !optional) optional.emplace();
  };
  return type;
}

template <DescribedStruct... Alternative>
Type describe(Tag<std::variant<Alternative...>> /*tag*/) {
  using Variant = std::variant<Alternative...>;
  Type type{.kind = Kind::variant};
  (type.members.push_back({tag_of(typeid(Alternative)), &type_of<Alternative>()}), ...);
  type.extent = [](const void* value) { return static_cast<const Variant*>(value)->index(); };
  type.contents = [](void* value) {
    return std::visit([](auto& active) -> void* { return &active; }, *static_cast<Variant*>(value));
  };
  type.set_extent = [](void* value, std::size_t wanted) {
    Variant& variant = *static_cast<Variant*>(value);
    if (variant.index() == wanted) return;
    std::size_t index = 0;
    ((index++ == wanted ? void(variant.template emplace<Alternative>()) : void()), ...);
  };
  return type;
}

template <class T>
Type describe_whole() {
  Type type = describe(Tag<T>{});
  type.size = sizeof(T);
  type.cpp_type = &typeid(T);
  if constexpr (requires(T value) { value.after_reading(); }) {
    type.after_reading = [](void* value) { return static_cast<T*>(value)->after_reading(); };
  }
  return type;
}

}  // namespace detail

template <class T>
const Type& type_of() {
  static const Type type = detail::describe_whole<T>();
  return type;
}

/// An enumerator as JSON and TOML write it.
template <detail::DescribedEnum Enum>
const std::string& name_of(Enum value) {
  return type_of<Enum>().enumerators[static_cast<std::size_t>(value)];
}

}  // namespace limes::schema
