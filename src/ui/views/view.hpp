#pragma once

#include "ui/kit/widgets.hpp"
#include "ui/state/importer.hpp"

namespace facespace::ui {

/// One tab. The page arranges its parts to suit the screen; each view owns its own state.
class View {
 public:
  View(Surface& ui, Workspace& work) : ui(ui), work(work) {}
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  [[nodiscard]] virtual std::string title() const = 0;
  /// One plain sentence on what the view shows.
  [[nodiscard]] virtual std::string lead() const = 0;
  /// Whether the chosen face goes above the controls.
  [[nodiscard]] virtual bool follows_face() const { return true; }

  /// On a narrow screen, whether the aside goes above the controls. If not, the view finds it a place.
  [[nodiscard]] virtual bool aside_leads() const { return true; }

  /// Says what it wants from the engine. Called before and after drawing.
  virtual void update() {}
  virtual void controls() = 0;
  virtual void content() = 0;
  virtual void aside() = 0;

 protected:
  Surface& ui;
  Workspace& work;
};

[[nodiscard]] std::unique_ptr<View> people_view(Surface& ui, Workspace& work, Importer& importer);
[[nodiscard]] std::unique_ptr<View> eigenfaces_view(Surface& ui, Workspace& work);
[[nodiscard]] std::unique_ptr<View> image_pca_view(Surface& ui, Workspace& work);
[[nodiscard]] std::unique_ptr<View> fields_view(Surface& ui, Workspace& work);
[[nodiscard]] std::unique_ptr<View> recognise_view(Surface& ui, Workspace& work);
[[nodiscard]] std::unique_ptr<View> compare_view(Surface& ui, Workspace& work);
[[nodiscard]] std::unique_ptr<View> stress_view(Surface& ui, Workspace& work);

}  // namespace facespace::ui
