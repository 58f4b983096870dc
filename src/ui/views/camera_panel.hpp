#pragma once

#include "ui/kit/widgets.hpp"
#include "ui/state/camera.hpp"

namespace facespace::ui {

/// The live picture with a box and a name on each face, and the controls that add someone.
void camera_panel(Surface& ui, Workspace& work, Camera& camera);

}  // namespace facespace::ui
