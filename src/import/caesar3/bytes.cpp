#include "import/caesar3/bytes.hpp"

#include <iconv.h>

namespace limes::import::caesar3 {

std::string Bytes::text(int offset, int length) const {
  const std::string_view field = bytes_.substr(offset, length);
  std::string source(field.substr(0, field.find('\0')));
  constexpr std::size_t most_bytes_a_letter = 3;
  std::string result(source.size() * most_bytes_a_letter, '\0');

  char* from = source.data();
  char* to = result.data();
  std::size_t unread = source.size();
  std::size_t room = result.size();
  // The five bytes that the code page leaves undefined are no letters, and are skipped.
  iconv_t converter = iconv_open("UTF-8//IGNORE", "WINDOWS-1252");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  result.resize(result.size() - room);
  return result;
}

}  // namespace limes::import::caesar3
