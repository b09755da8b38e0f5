#include "base/schema/type_of.hpp"
#include "city/city.hpp"

namespace limes {

LIMES_DESCRIBE_HERE(city::Rules)
LIMES_DESCRIBE_HERE(city::State)
LIMES_DESCRIBE_HERE(city::Command)
LIMES_DESCRIBE_HERE(city::Snapshot)
LIMES_DESCRIBE_HERE(city::Query)
LIMES_DESCRIBE_HERE(city::Answer)

}  // namespace limes
