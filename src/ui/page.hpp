// The fixed layout: a header, the view's three parts, and a status bar. A narrow screen gets one column.
#pragma once

#include "ui/state/camera.hpp"
#include "ui/views/dialogs.hpp"
#include "ui/views/view.hpp"

namespace facespace::ui {

class Page {
 public:
  Page(Surface& ui, Workspace& work, Importer& importer, Camera& camera, LessonPanel& lessons, Dialogs& dialogs);

  void draw();
  [[nodiscard]] View& view() { return *views_.at(work_.view); }

 private:
  void brand();
  void tab(const std::string& id, const ImRect& box);
  void tabs();
  void actions();
  void header(float width);
  void notices();
  void status_bar(const ImRect& bar);
  void face(const View& view);
  void controls(View& view);
  void main_column(View& view, const Draw& after_lead);
  void aside(View& view);
  void columns(View& view, const ImRect& body);
  void one_column(View& view, const ImRect& body);

  Surface& ui_;
  Workspace& work_;
  Importer& importer_;
  Camera& camera_;
  LessonPanel& lessons_;
  Dialogs& dialogs_;
  std::map<std::string, std::unique_ptr<View>> views_;
  float band_height_ = 0;  ///< of the lesson and notices, as last drawn
  bool camera_just_opened_ = false;
};

}  // namespace facespace::ui
