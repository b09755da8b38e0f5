#pragma once

#include "server/site.hpp"

namespace limes::server {

/// Serves the site on loopback, on one thread, until SIGINT, SIGTERM or SIGHUP.
/// Port 0 is any free one. With none given it takes the usual port, or any if that is busy.
Result<> serve(Site& site, std::optional<int> port,
               const std::function<void(const std::string& url)>& on_listening);

}  // namespace limes::server
