// Any figure, with its title, caption and text alternative.
#pragma once

#include "ui/kit/plots.hpp"

namespace facespace::ui {

struct FigureStyle {
  float tile_width = 200;  ///< the most
  /// Called over each tile of a grid, to make it interactive.
  std::function<void(int tile, const Placed& picture)> over_tile;
  DrawFace thumbnail;  ///< for a scatter
};

enum class SaveAs : std::uint8_t { nothing, png, csv };

/// Gives the format that the user asked to save it in. A grid offers CSV only if it `has_numbers`.
SaveAs draw_figure(Surface& ui, const Figure& figure, const FigureStyle& style, bool has_numbers = false);

}  // namespace facespace::ui
