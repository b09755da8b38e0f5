#pragma once

#include "game/session/session.hpp"
#include "server/protocol.hpp"

/// The protocol as text, for the page and for bots alike.
namespace limes::server {

/// Fills in the reply's id as soon as it is known, so that even a malformed request is answered.
Checked<Request> read_request(std::string_view text, Reply& reply);

std::string write_reply(const Reply& reply);

/// A JSON Schema of `Request`, `Reply` and `Screen`.
std::string protocol_schema();

/// Knows the client's copy of the screen.
class ScreenCopy {
 public:
  /// What brings the copy up to date: at first the whole. With no session the screen is null.
  std::vector<Change> catch_up(const game::Session* session);

 private:
  /// The outer optional is empty until something has been sent.
  std::optional<std::optional<game::Screen>> sent_;
};

}  // namespace limes::server
