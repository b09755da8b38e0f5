#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/schema/type.hpp"

/// Counting through the values of a small described type, such as a command.
namespace limes::schema {

/// What to try for the id or number in a field of this name. With no list, it is left as it is.
using Choices =
    std::function<std::optional<std::vector<int>>(const Type& type, std::string_view field)>;

/// Sets `value` to each combination of its flags, enumerators, alternatives and choices in turn.
/// A list of ids holds one at a time. An optional is absent, and then takes any choices that it
/// has.
void for_each_value(MutableRef value, const Choices& choices, const std::function<void()>& visit);

/// Whether it holds a number, a text or a list, and so has too many values to count through.
bool is_unbounded(const Type& type);

}  // namespace limes::schema
