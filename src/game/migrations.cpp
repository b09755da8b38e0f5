#include "game/migrations.hpp"

#include <fmt/core.h>

namespace limes::game {

const Migrations& migrations() {
  static const Migrations chain{};
  return chain;
}

Result<> migrate(boost::json::value& game, int format, const Migrations& chain) {
  for (; format < newest_format(chain); ++format) {
    try {
      chain[format - 1](game);
    } catch (const std::exception&) {
      return fail(fmt::format("it lacks a field of save format {}", format));
    }
  }
  return {};
}

}  // namespace limes::game
