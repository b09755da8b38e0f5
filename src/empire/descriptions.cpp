#include "base/schema/type_of.hpp"
#include "empire/empire.hpp"

namespace limes {

LIMES_DESCRIBE_HERE(empire::Rules)
LIMES_DESCRIBE_HERE(empire::State)
LIMES_DESCRIBE_HERE(empire::Command)
LIMES_DESCRIBE_HERE(empire::Snapshot)
LIMES_DESCRIBE_HERE(empire::Query)
LIMES_DESCRIBE_HERE(empire::Answer)

}  // namespace limes
