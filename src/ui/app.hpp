// The whole interface: events from the page in, frames and commands out.
#pragma once

#include "ui/page.hpp"

namespace facespace::ui {

class App {
 public:
  /// Needs: an ImGui context that outlives it.
  App(Platform& platform, FontFiles fonts);

  /// Something happened on the page. web/src/protocol.ts lists the kinds.
  void event(const std::string& kind, const std::string& text, BlobView bytes = {});

  /// Draws into ImGui's draw data, for a window of `size` CSS pixels. Gives the milliseconds until it wants to
  /// draw again, or nothing if it can sleep until the next event.
  std::optional<int> frame(ImVec2 size, float pixel_ratio, float seconds_passed);

  /// CSS pixels for each of the interface's own.
  [[nodiscard]] float zoom() const { return dialogs_.preferences.large_text ? 1.3F : 1; }
  void forget_textures() { ui_.forget_textures(); }

 private:
  void handle(const std::string& kind, const std::string& text, BlobView bytes);
  void start(const std::string& json);
  /// Once the sample, the methods and any stored work are all there.
  void open_if_ready();
  void take_files(const std::string& json);
  void take_key(const std::string& key);
  void update();
  /// Emits `text` unless it is what was last emitted of this kind.
  void emit_if_changed(const std::string& kind, std::string text);

  Surface ui_;
  Workspace work_;
  Importer importer_{work_};
  Camera camera_{work_};
  Keeper keeper_{work_};
  LessonPanel lessons_{ui_, work_};
  Dialogs dialogs_{ui_, work_, importer_, keeper_, lessons_};
  Page page_{ui_, work_, importer_, camera_, lessons_, dialogs_};
  bool restored_ = false;
  bool open_ = false;
  bool first_visit_ = false;
  std::string first_link_;
  std::map<std::string, std::string> emitted_;
};

}  // namespace facespace::ui
