#include "server/site.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>
#include <charconv>

#include "base/schema/json.hpp"
#include "server/connection.hpp"
#include "server/game_files.hpp"
#include "server/limits.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

std::string content_type_of(const std::filesystem::path& file) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> types{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".webp", "image/webp"},
      {".svg", "image/svg+xml"},
      {".woff", "font/woff"},
      {".woff2", "font/woff2"},
  }};
  for (const auto& [ending, type] : types) {
    if (file.extension() == ending) return std::string(type);
  }
  return "application/octet-stream";
}

const boost::urls::encoding_opts as_forms_are_sent(/*space_as_plus_=*/true);

template <class Number>
Number number_in(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The body is several files end to end. Each `NAME=LENGTH` of a companion, in the query's order,
/// takes one from its front; what is left is the file to open, which is called `name`.
auto source_in(const boost::urls::url_view& url, std::string_view body) -> import::Source {
  auto source = import::Source();
  source.file.name = "the file";
  for (const boost::urls::param& pair : url.params(as_forms_are_sent)) {
    if (pair.key == "name") source.file.name = pair.value;
    if (!import::is_companion(pair.key)) continue;
    const auto length = number_in<std::size_t>(pair.value);
    source.beside.push_back({pair.key, std::string(body.substr(0, length))});
    body.remove_prefix(source.beside.back().text.size());
  }
  source.file.text = body;
  return source;
}

/// `seat=KEY`, or `rules=NAME` with that file as the body.
auto choices_in(const boost::urls::url_view& url, std::string_view body) -> import::Choices {
  auto choices = import::Choices();
  for (const boost::urls::param& pair : url.params(as_forms_are_sent)) {
    if (pair.key == "seat") choices.seat = pair.value;
    if (pair.key == "rules") choices.rules = SourceFile{pair.value, std::string(body)};
  }
  return choices;
}

HttpResponse refusal(int status, const Message& why) {
  return {status, "application/json", to_json(why)};
}

HttpResponse outcome_of(const Checked<>& opened) {
  return opened ? HttpResponse{200, "text/plain", ""} : refusal(422, opened.error());
}

}  // namespace

bool is_own_page(std::string_view host, std::optional<std::string_view> origin) {
  const std::string_view name = host.substr(0, host.find(':'));
  if (name != "127.0.0.1" && name != "localhost") return false;
  return !origin || *origin == fmt::format("http://{}", host);
}

Result<Site> Site::of(Host& host, const std::filesystem::path& client_folder) {
  Site site(host);
  std::error_code absent;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(client_folder, absent)) {
    if (!entry.is_regular_file()) continue;
    site.files_["/" + entry.path().lexically_relative(client_folder).generic_string()] = entry;
  }
  if (!site.files_.contains("/index.html")) {
    return fail(
        fmt::format("there is no client in {}; ./play.sh builds it", client_folder.string()));
  }
  return site;
}

HttpResponse Site::respond(const HttpRequest& request) {
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) return {400, "text/plain", "Bad request\n"};
  const std::string path = url->path();

  if (request.method == "POST" && path == "/open") {
    return outcome_of(host_->open_upload(source_in(*url, request.body)));
  }
  if (request.method == "POST" && path == "/reopen") {
    return outcome_of(host_->reopen(choices_in(*url, request.body)));
  }
  if (request.method == "POST" && path == "/picture") return take_picture(request.body);
  if (request.method != "GET") return {405, "text/plain", "Method not allowed\n"};
  if (path == "/export") return export_game();
  if (constexpr std::string_view album = "/pictures/"; path.starts_with(album)) {
    return picture(path.substr(album.size()));
  }
  return client_file(path == "/" ? "/index.html" : path);
}

Site::Conversation Site::converse() {
  const auto connection = std::make_shared<Connection>(*host_);
  return {[connection](std::string_view request) { return connection->reply_to(request); },
          [connection] { return connection->news(); }};
}

HttpResponse Site::file_too_large() {
  return refusal(413, Message("server-file-too-large"));
}

HttpResponse Site::client_file(const std::string& path) const {
  const auto file = files_.find(path);
  if (file == files_.end()) return {404, "text/plain", "Not found\n"};
  Result<std::string> bytes = read_file(file->second);
  if (!bytes) return {500, "text/plain", bytes.error().text};
  return {200, content_type_of(file->second), std::move(*bytes)};
}

HttpResponse Site::export_game() const {
  const game::Game* game = host_->game();
  if (game == nullptr) return refusal(409, Message("server-no-game"));
  host_->journal()->note_export();
  return {200, "application/octet-stream", pack_game(*game), "game.limes"};
}

HttpResponse Site::take_picture(const std::string& jpeg) const {
  Journal* journal = host_->journal();
  if (journal == nullptr) return refusal(409, Message("server-no-game"));
  if (!jpeg.starts_with("\xFF\xD8\xFF") || jpeg.size() > most_picture_bytes) {
    return {422, "text/plain", "A picture is a JPEG of at most 1 MB\n"};
  }
  journal->set_picture(jpeg);
  return {200, "text/plain", ""};
}

HttpResponse Site::picture(std::string_view number) const {
  std::string jpeg = host_->store().picture(number_in<std::int64_t>(number)).value_or("");
  if (jpeg.empty()) return {404, "text/plain", "Not found\n"};
  return {200, "image/jpeg", std::move(jpeg)};
}

}  // namespace limes::server
