// The state that an address holds: the view, the settings and the chosen sample face. Never a photo or a name.
//   view=fields&face=127&fields.learning=hebbian&mask=3
#pragma once

#include "ui/state/workspace.hpp"

namespace facespace::ui {

inline constexpr std::array kViews{"people", "eigenfaces", "image-pca", "fields", "recognise", "compare", "stress"};

/// Defaults are left out.
[[nodiscard]] std::string write_link(const Workspace& work);

/// Whatever the link leaves out goes back to its default. So does a bad value, with a notice.
void follow_link(Workspace& work, std::string_view link);

}  // namespace facespace::ui
