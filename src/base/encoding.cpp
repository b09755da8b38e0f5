#include "base/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace limes {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

bool is_utf8(std::string_view text) {
  boost::json::error_code error;
  boost::json::parse(boost::json::serialize(text), error);
  return !error;
}

std::optional<std::string> encoding_mistake(const SourceFile& file) {
  if (is_utf8(file.text)) return std::nullopt;
  const std::vector<std::string_view> lines = lines_of(file.text);
  const auto line = std::find_if_not(lines.begin(), lines.end(), is_utf8) - lines.begin() + 1;
  return fmt::format("{}:{}: the text is in another encoding; save the file as UTF-8", file.name,
                     line);
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += base64_digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += base64_digits[bits << (6 - count) & 63];
  while (text.size() % 4 != 0) text += '=';
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  std::size_t bits = 0;
  int count = 0;
  for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
    const std::size_t value = base64_digits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | value;
    for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
  }
  return bytes;
}

}  // namespace limes
