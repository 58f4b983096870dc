#pragma once

#include "ui/kit/surface.hpp"

namespace facespace::ui {

/// Gives the plot's box.
ImRect draw_plot(Surface& ui, const Plot& plot, float height);

/// Draws a training face by its index, or the chosen face for -1, into a box.
using DrawFace = std::function<void(int face, const ImRect& box)>;

/// As many points as have room are drawn by `thumbnail`, and the rest as dots.
ImRect draw_scatter(Surface& ui, const Scatter& scatter, const DrawFace& thumbnail);

/// A table that is too wide for the column is drawn as one block for each row.
ImRect draw_table(Surface& ui, const Table& table);

}  // namespace facespace::ui
