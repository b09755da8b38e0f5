#include "import/caesar3/formats/code_page.hpp"

#include <iconv.h>

namespace limes::import::caesar3 {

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

}  // namespace limes::import::caesar3
