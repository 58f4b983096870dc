#pragma once

#include "cli/job.hpp"
#include "cli/output.hpp"

namespace facespace::cli {

/// Runs `job.arguments.command`. Throws InputError or UsageError.
[[nodiscard]] Output run_command(Job& job);

}  // namespace facespace::cli
