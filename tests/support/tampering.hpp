#pragma once

#include <functional>

#include "base/schema/type_of.hpp"

/// Nonsense that still has the shape of a described value, so that it gets past the JSON reader.
namespace limes::testing {

/// Gives a number below its argument.
using Choose = std::function<int(int)>;

/// Fills a whole value with arbitrary contents, which are mostly small.
void invent(schema::MutableRef value, const Choose& choose);

/// The whole numbers and ids inside a value, grouped by the field that they are or lie in.
std::vector<std::vector<schema::MutableRef>> numbers_by_field(schema::MutableRef value);

/// Changes one field somewhere inside a value. Every kind of field is as likely as another,
/// however deep it lies and however many of it there are.
void tamper(schema::MutableRef value, const Choose& choose);

}  // namespace limes::testing
