#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "base/message.hpp"

namespace limes::siege {

/// What an edit would do, by the same code that does it.
struct Preview {
  std::vector<Point> cells;    ///< Those that it would change.
  std::vector<Point> blocked;  ///< Those that it would pass over.
  int count = 0;               ///< Of the works and troops that it would change.
  int cost = 0;                ///< Less than 0 for a refund.
  int range = 0;               ///< Of the first troop that it would post, from his post.
  std::optional<Message> refusal;
  std::optional<Message> obstacle;  ///< Why the first blocked cell is so.
};
LIMES_FIELDS(Preview, cells, blocked, count, cost, range, refusal, obstacle)

}  // namespace limes::siege
