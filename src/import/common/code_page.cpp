#include "import/common/code_page.hpp"

#include <iconv.h>

#include <cctype>

namespace limes::import {

std::string CodePage::to_utf8(std::string_view text) const {
  constexpr std::size_t most_bytes_a_letter = 3;
  std::string source(text);
  std::string result(source.size() * most_bytes_a_letter, '\0');

  char* from = source.data();
  char* to = result.data();
  std::size_t unread = source.size();
  std::size_t room = result.size();
  // Bytes that the code page leaves undefined are no letters, and are skipped.
  iconv_t converter = iconv_open("UTF-8//IGNORE", std::string(name).c_str());
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  result.resize(result.size() - room);
  return result;
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return lower;
}

}  // namespace limes::import
