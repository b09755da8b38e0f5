#pragma once

#include "base/text.hpp"
#include "import/caesar3/formats/archives.hpp"

/// What a file's name says, whatever its case: old files often have theirs in capitals.
namespace limes::import::caesar3 {

/// Null if there is no `c32.emp`.
const SourceFile* find_layouts(const std::vector<SourceFile>& files);

/// Null if there is no `c3.eng` or `c3.rus`.
const SourceFile* find_strings(const std::vector<SourceFile>& files);

bool is_message_archive(std::string_view file_name);

/// The code page that an archive's name suggests.
CodePage assumed_letters(std::string_view file_name);

}  // namespace limes::import::caesar3
