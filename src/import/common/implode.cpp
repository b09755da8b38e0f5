#include "import/common/implode.hpp"

#include <cstring>

extern "C" {
#include <libdynamite.h>
}

namespace limes::import {
namespace {

/// libdynamite ignores a short read, and would go on writing zeros for ever. So the reader notes
/// that the input ran out, and the writer then refuses.
struct Explosion {
  std::string_view unread;
  std::size_t most = 0;
  std::string output;
  bool ran_out = false;
};

std::size_t feed_explosion(void* buffer, std::size_t wanted, void* cookie) {
  Explosion& explosion = *static_cast<Explosion*>(cookie);
  const std::size_t given = explosion.unread.copy(static_cast<char*>(buffer), wanted);
  explosion.unread.remove_prefix(given);
  if (given < wanted) {
    explosion.ran_out = true;
    std::memset(buffer, 0, wanted);
  }
  return given;
}

std::size_t drain_explosion(void* buffer, std::size_t length, void* cookie) {
  Explosion& explosion = *static_cast<Explosion*>(cookie);
  if (explosion.ran_out || explosion.output.size() + length > explosion.most) return 0;
  explosion.output.append(static_cast<const char*>(buffer), length);
  return length;
}

}  // namespace

bool looks_imploded(std::string_view stream) {
  return stream.size() >= 2 && stream[0] == 0 && stream[1] >= 4 && stream[1] <= 6;
}

std::optional<std::string> explode_at_most(std::string_view stream, std::size_t most) {
  if (!looks_imploded(stream)) return std::nullopt;
  Explosion explosion{.unread = stream, .most = most};
  const DynamiteResult result = dynamite_explode(feed_explosion, drain_explosion, &explosion);
  if (result != DYNAMITE_SUCCESS || explosion.ran_out) return std::nullopt;
  return std::move(explosion.output);
}

std::optional<std::string> explode(std::string_view stream, std::size_t size) {
  std::optional<std::string> output = explode_at_most(stream, size);
  if (output && output->size() != size) output.reset();
  return output;
}

}  // namespace limes::import
