#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "empire/borders/model.hpp"

namespace limes::empire {

/// The borders of a case, as `{"owners": rows}`. docs/rules/empire.md gives the case's form.
Result<std::string> trace_borders(std::string_view case_json, BorderModel model);

}  // namespace limes::empire
