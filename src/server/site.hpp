#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/result.hpp"

namespace limes::server {

class Host;

struct HttpRequest {
  std::string method;
  std::string target;
  std::string body;
};

struct HttpResponse {
  int status = 200;
  std::string content_type;
  std::string body;
  std::optional<std::string> download_as;
};

/// Whether a request with these headers comes from the game's own page. The `Host` check stops a
/// foreign name that resolves to loopback; the `Origin` check stops a foreign page.
bool is_own_page(std::string_view host, std::optional<std::string_view> origin);

/// What the server answers, apart from how it is carried. It keeps the game's headers out of the
/// one file that includes Beast, so that a change to the game does not rebuild it.
class Site {
 public:
  /// One WebSocket's side of the protocol. See Connection.
  struct Conversation {
    std::function<std::string(std::string_view)> reply_to;
    std::function<std::optional<std::string>()> news;
  };

  /// Lists the client's files once. No other path is ever served.
  static Result<Site> of(Host& host, const std::filesystem::path& client_folder);

  HttpResponse respond(const HttpRequest& request);
  Conversation converse();

  static HttpResponse file_too_large();

 private:
  explicit Site(Host& host) : host_(&host) {}

  HttpResponse client_file(const std::string& path) const;
  HttpResponse export_game() const;
  HttpResponse take_picture(const std::string& jpeg) const;
  HttpResponse picture(std::string_view number) const;

  Host* host_;
  std::map<std::string, std::filesystem::path> files_;
};

}  // namespace limes::server
