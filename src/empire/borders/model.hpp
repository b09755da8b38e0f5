#pragma once

#include "base/describe.hpp"

namespace limes::empire {

/// E-BORDER-13: how contested tiles and gaps are settled.
LIMES_ENUM(BorderModel, nearest, civ3)

}  // namespace limes::empire
