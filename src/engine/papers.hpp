// The two papers' experiments.
#pragma once

#include "core/work.hpp"
#include "engine/messages.hpp"

namespace facespace {

/// Wen and Shi's Fig. 1 for the 2D methods, and King and Xu's Table 1 for receptive fields.
[[nodiscard]] std::vector<Figure> chart(const ask::Chart& request, const Progress& progress);

/// Wen and Shi's Tables 1 and 2 and King and Xu's Table 1, beside the printed figures.
[[nodiscard]] std::vector<Figure> reproduce(const Data& data, const Progress& progress);

}  // namespace facespace
