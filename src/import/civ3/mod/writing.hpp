#pragma once

#include "base/schema/catalog.hpp"
#include "base/text.hpp"
#include "empire/rules/rules.hpp"

/// Rules as TOML, to be laid over others in the order of the files' names.
namespace limes::import::civ3 {

/// These replace the empire's rules whole, and read back exactly as `rules`.
std::vector<SourceFile> write_rules(const empire::Rules& rules);

/// For another part of the rules, whose ids name the rows of `former`. These make it name the rows
/// of `rules` that have the same keys, and forget those that are gone.
std::vector<SourceFile> write_references(schema::Ref part, const Catalog& former,
                                         const empire::Rules& rules);

}  // namespace limes::import::civ3
