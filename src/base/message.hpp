#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/describe.hpp"
#include "base/result.hpp"

namespace limes {

/// One value for a message. Exactly one of the three is set.
struct Argument {
  std::string name;
  std::optional<int> number;
  std::optional<std::string> text;  ///< Shown as it is, such as a city's name.
  std::optional<std::string> term;  ///< Another message's id, such as `unit-warrior`.
};
LIMES_FIELDS(Argument, name, number, text, term)

/// A refusal or an event. The client words it from the Fluent message with this id.
struct Message {
  std::string id;
  std::vector<Argument> arguments;

  Message() = default;
  explicit Message(std::string_view message_id) : id(message_id) {}

  Message number(std::string_view name, int value) &&;
  Message text(std::string_view name, std::string_view value) &&;

  /// Names a row of the rules: `term("unit", "warrior")` gives `$unit` as `unit-warrior`.
  Message term(std::string_view name, std::string_view key) &&;

  /// For where there is no client to word it: `server-disk-full` gives `disk full`.
  std::string gist() const;
};
LIMES_FIELDS(Message, id, arguments)

/// What a command's check gives: its cost, or the reason that it cannot be done.
template <class Cost = void>
using Checked = tl::expected<Cost, Message>;

tl::unexpected<Message> refuse(Message why);
tl::unexpected<Message> refuse(std::string_view message_id);

}  // namespace limes
