#include "import/caesar3/formats/implode.hpp"

#include <cstring>

extern "C" {
#include <libdynamite.h>
}

namespace limes::import::caesar3 {
namespace {

/// libdynamite ignores a short read, and would go on writing zeros for ever. So the reader notes
/// that the input ran out, and the writer then refuses.
struct Explosion {
  std::string_view unread;
  std::size_t size = 0;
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
  if (explosion.ran_out || explosion.output.size() + length > explosion.size) return 0;
  explosion.output.append(static_cast<const char*>(buffer), length);
  return length;
}

/// Plain literals, and a window of 1, 2 or 4 KiB.
bool has_known_header(std::string_view stream) {
  return stream.size() >= 2 && stream[0] == 0 && stream[1] >= 4 && stream[1] <= 6;
}

}  // namespace

std::optional<std::string> explode(std::string_view stream, std::size_t size) {
  if (!has_known_header(stream)) return std::nullopt;
  Explosion explosion{.unread = stream, .size = size};
  explosion.output.reserve(size);
  const DynamiteResult result = dynamite_explode(feed_explosion, drain_explosion, &explosion);
  if (result != DYNAMITE_SUCCESS || explosion.ran_out || explosion.output.size() != size) {
    return std::nullopt;
  }
  return std::move(explosion.output);
}

}  // namespace limes::import::caesar3
