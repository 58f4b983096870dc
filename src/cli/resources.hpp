#pragma once

#include "cli/run.hpp"

namespace facespace::cli {

[[nodiscard]] Resources built_in_resources();

}  // namespace facespace::cli
