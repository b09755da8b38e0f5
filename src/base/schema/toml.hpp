#pragma once

#include <functional>
#include <vector>

#include "base/schema/catalog.hpp"
#include "base/text.hpp"

namespace limes {
namespace schema {

Result<> read_toml(MutableRef value, const std::vector<SourceFile>& layers, const Catalog& outer,
                   const std::function<void(Faults&)>& check);

}  // namespace schema

/// Reads files into one value, each laid over those before it: tables merge by name, all else is
/// replaced, and a field that no file gives keeps its default. A Table keeps the files' order.
///
/// Ids are names, looked up in the value's own Tables and in `outer`. Once the value reads
/// cleanly, `check(value, faults)` judges it. The error has a line for each fault, with its file,
/// line and field, and the nearest valid name.
template <class T, class Check>
Result<T> read_toml(const std::vector<SourceFile>& layers, Check check, const Catalog& outer = {}) {
  T value = T();
  const auto judge = [&](Faults& faults) { check(value, faults); };
  if (auto read = schema::read_toml(schema::mutable_ref_to(value), layers, outer, judge); !read) {
    return pass_on(read);
  }
  return value;
}

}  // namespace limes
