#include "server/web_server.hpp"

#include <fmt/core.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "server/limits.hpp"

namespace limes::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using Incoming = http::request<http::string_body>;

class Socket;

/// What every connection shares.
struct Hub {
  Site& site;
  std::vector<std::weak_ptr<Socket>> sockets;

  /// Tells each page, but the one that caused it, what has changed.
  void spread_news(const Socket* cause);
};

class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, Hub& hub)
      : stream_(std::move(socket)), hub_(hub), conversation_(hub.site.converse()) {}

  void accept(const Incoming& upgrade) {
    stream_.read_message_max(most_message_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (error) return;
      self->hub_.sockets.push_back(self);
      self->send_news();
      self->read();
    });
  }

  void send_news() {
    if (std::optional<std::string> news = conversation_.news()) send(std::move(*news));
  }

 private:
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t) {
      if (!error) self->answer();
    });
  }

  void answer() {
    send(conversation_.reply_to(beast::buffers_to_string(buffer_.data())));
    buffer_.clear();
    hub_.spread_news(this);
    read();
  }

  void send(std::string text) {
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write_first();
  }

  void write_first() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          self->outbox_.pop_front();
                          if (!error && !self->outbox_.empty()) self->write_first();
                        });
  }

  websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  Hub& hub_;
  Site::Conversation conversation_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outbox_;
};

void Hub::spread_news(const Socket* cause) {
  std::erase_if(sockets, [](const std::weak_ptr<Socket>& socket) { return socket.expired(); });
  for (const std::weak_ptr<Socket>& each : sockets) {
    const std::shared_ptr<Socket> socket = each.lock();
    if (socket && socket.get() != cause) socket->send_news();
  }
}

/// One HTTP connection, until it closes or becomes a Socket.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, Hub& hub) : socket_(std::move(socket)), hub_(hub) {}

  void read() {
    parser_.emplace();
    parser_->body_limit(most_file_bytes);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) {
                       if (error == http::error::body_limit) {
                         self->write(Site::file_too_large(), /*keep_alive=*/false);
                       }
                       if (!error) self->answer(self->parser_->release());
                     });
  }

 private:
  void answer(Incoming request) {
    std::optional<std::string_view> origin;
    if (request.count(http::field::origin) > 0) origin = request[http::field::origin];
    if (!is_own_page(request[http::field::host], origin)) {
      return write({403, "text/plain", "Limes answers only its own page, on this computer.\n"},
                   /*keep_alive=*/false);
    }
    if (websocket::is_upgrade(request) && request.target() == "/socket") {
      return std::make_shared<Socket>(std::move(socket_), hub_)->accept(request);
    }
    write(hub_.site.respond({request.method_string(), request.target(), std::move(request.body())}),
          request.keep_alive());
    if (request.method() == http::verb::post) hub_.spread_news(nullptr);
  }

  void write(HttpResponse answer, bool keep_alive) {
    response_ = {};
    response_.result(answer.status);
    response_.set(http::field::content_type, answer.content_type);
    response_.set(http::field::cache_control, "no-cache");
    response_.set(http::field::x_frame_options, "DENY");
    response_.set("X-Content-Type-Options", "nosniff");
    if (answer.download_as) {
      response_.set(http::field::content_disposition,
                    fmt::format(R"(attachment; filename="{}")", *answer.download_as));
    }
    response_.keep_alive(keep_alive);
    response_.body() = std::move(answer.body);
    response_.prepare_payload();
    http::async_write(socket_, response_,
                      [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                        if (!error && keep_alive) self->read();
                      });
  }

  tcp::socket socket_;
  Hub& hub_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

void accept_all(tcp::acceptor& acceptor, Hub& hub) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    if (!error) socket.set_option(tcp::no_delay(true), error);
    if (!error) std::make_shared<Exchange>(std::move(socket), hub)->read();
    accept_all(acceptor, hub);
  });
}

Result<tcp::acceptor> listen_on(asio::io_context& context, int port) {
  try {
    return tcp::acceptor(context,
                         {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
  } catch (const boost::system::system_error& error) {
    return fail(fmt::format("cannot listen on port {}: {}", port, error.code().message()));
  }
}

}  // namespace

Result<> serve(Site& site, std::optional<int> port,
               const std::function<void(const std::string& url)>& on_listening) {
  // A steady port lets an open page find the game again after a restart.
  constexpr int usual_port = 7117;

  Hub hub{site, {}};
  asio::io_context context(1);
  Result<tcp::acceptor> acceptor = listen_on(context, port.value_or(usual_port));
  if (!acceptor && !port) acceptor = listen_on(context, 0);
  if (!acceptor) return pass_on(acceptor);

  asio::signal_set signals(context, SIGINT, SIGTERM, SIGHUP);
  signals.async_wait([&](error_code, int) { context.stop(); });
  accept_all(*acceptor, hub);
  on_listening(fmt::format("http://127.0.0.1:{}/", acceptor->local_endpoint().port()));
  context.run();
  hub.sockets.clear();
  return {};
}

}  // namespace limes::server
