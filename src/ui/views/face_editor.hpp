#pragma once

#include "ui/views/parts.hpp"

namespace facespace::ui {

/// Gives a face to the person of this name, who is added if need be, as an edit that can be undone.
void name_face(Workspace& work, Id face, const std::string& name);

/// The chosen face's photo, box, points and name, all of which can be changed.
class FaceEditor {
 public:
  FaceEditor(Surface& ui, Workspace& work) : ui_(ui), work_(work) {}

  void draw();

 private:
  [[nodiscard]] Placed show(const Picture& picture, float tallest, const std::string& name);
  void whole_photo(const Face& face);
  void close_up(const Face& face);
  /// One drag is one edit, and the model is trained again only once it ends.
  void move(const Face& face, const Landmarks& in_photo);

  Surface& ui_;
  Workspace& work_;
  std::optional<Landmarks> moving_;  ///< in the photo
};

}  // namespace facespace::ui
