#pragma once

#include "import/import.hpp"

/// What a verb prints once its work is done. The summary goes to stdout, and the report of an
/// import after it to stderr. As JSON the report is also a part of the summary.
namespace limes::cli {

/// What an import has to tell. It is empty for a save of our own.
struct ImportReport {
  std::vector<Message> left_out;
  std::vector<empire::KeptField> uninterpreted;
  std::optional<game::ImportOffer> offer;
};

ImportReport report_on(const import::Imported& imported);

Result<> save_and_summarise(const game::Game& game, const std::optional<std::string>& output,
                            bool json, const ImportReport& report = {});

/// For what is not a game, such as a `mod`.
void print_written(std::string_view what, const std::string& path, bool json,
                   const ImportReport& report = {});

}  // namespace limes::cli
