#include "base/message.hpp"

#include <algorithm>

namespace limes {

Message Message::number(std::string_view name, int value) && {
  arguments.push_back({.name = std::string(name), .number = value});
  return std::move(*this);
}

Message Message::text(std::string_view name, std::string_view value) && {
  arguments.push_back({.name = std::string(name), .text = std::string(value)});
  return std::move(*this);
}

Message Message::term(std::string_view name, std::string_view key) && {
  const std::string family(name);
  arguments.push_back({.name = family, .term = family + "-" + std::string(key)});
  return std::move(*this);
}

std::string Message::gist() const {
  std::string words = id.substr(id.find('-') + 1);
  std::ranges::replace(words, '-', ' ');
  return words;
}

tl::unexpected<Message> refuse(Message why) {
  return tl::unexpected(std::move(why));
}

tl::unexpected<Message> refuse(std::string_view message_id) {
  return refuse(Message(message_id));
}

}  // namespace limes
