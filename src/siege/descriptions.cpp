#include "base/schema/type_of.hpp"
#include "siege/siege.hpp"

namespace limes {

LIMES_DESCRIBE_HERE(siege::Rules)
LIMES_DESCRIBE_HERE(siege::State)
LIMES_DESCRIBE_HERE(siege::Command)
LIMES_DESCRIBE_HERE(siege::Snapshot)
LIMES_DESCRIBE_HERE(siege::Query)
LIMES_DESCRIBE_HERE(siege::Answer)
LIMES_DESCRIBE_HERE(siege::Findings)

}  // namespace limes
