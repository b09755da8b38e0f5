#include "server/wire.hpp"

#include <boost/json/value.hpp>

#include "base/schema/json.hpp"
#include "base/schema/json_schema.hpp"
#include "server/limits.hpp"

namespace limes::server {
namespace {

tl::unexpected<Message> malformed(const Error& error) {
  return refuse(Message("server-bad-request").text("cause", error.text));
}

}  // namespace

Checked<Request> read_request(std::string_view text, Reply& reply) {
  if (text.size() > most_message_bytes) return refuse("server-message-too-large");
  const Result<boost::json::value> json = schema::parse_json(text);
  if (!json) return malformed(json.error());

  int id = 0;
  const boost::json::value* given =
      json->is_object() ? json->get_object().if_contains("id") : nullptr;
  if (given != nullptr && schema::read_json(schema::mutable_ref_to(id), *given)) reply.id = id;

  Request request;
  const Result<> read = schema::read_json(schema::mutable_ref_to(request), *json);
  if (!read) return malformed(read.error());
  return request;
}

std::string write_reply(const Reply& reply) {
  return to_json(reply);
}

std::string protocol_schema() {
  return schema::json_schema_of("The protocol of Limes",
                                {{"Request", &schema::type_of<Request>()},
                                 {"Reply", &schema::type_of<Reply>()},
                                 {"Screen", &schema::type_of<game::Screen>()}});
}

std::vector<Change> ScreenCopy::catch_up(const game::Session* session) {
  std::optional<game::Screen> screen;
  if (session != nullptr) screen = session->screen();
  std::vector<Change> changes = changes_between(sent_, screen);
  sent_.emplace(std::move(screen));
  return changes;
}

}  // namespace limes::server
