#include "game/rules/looks.hpp"

namespace limes::game {

std::string fluent_message(std::string_view id, std::string_view words) {
  std::string line = std::string(id) + " = ";
  for (const char letter : words) {
    if (letter == '{' || letter == '}') {
      line += std::string("{\"") + letter + "\"}";
    } else {
      line += letter == '\r' || letter == '\n' ? ' ' : letter;
    }
  }
  const bool blank = words.find_first_not_of(" \r\n") == std::string_view::npos;
  return line + (blank ? "{\"\"}\n" : "\n");
}

}  // namespace limes::game
