#pragma once

#include "core/work.hpp"
#include "engine/messages.hpp"

namespace facespace {

/// Trains afresh for each round of the split, so nothing is learned from a test photo and the times are true.
/// Throws InputError if the split leaves nothing to test.
[[nodiscard]] Report evaluate(const ask::Evaluate& request, const Progress& progress = {});

}  // namespace facespace
