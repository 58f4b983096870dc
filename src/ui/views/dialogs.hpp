// The sheets that lie over the page: the menu, the lessons, and questions about opening or forgetting work.
#pragma once

#include "ui/state/importer.hpp"
#include "ui/state/keeper.hpp"
#include "ui/views/lesson_panel.hpp"

namespace facespace::ui {

/// How the page looks. The browser remembers it.
struct Preferences {
  bool dark = false;
  bool large_text = false;
  bool grey = false;
};

class Dialogs {
 public:
  enum class Kind : std::uint8_t { none, menu, lessons, forget, open, namesake };

  Dialogs(Surface& ui, Workspace& work, Importer& importer, Keeper& keeper, LessonPanel& lessons)
      : ui_(ui), work_(work), importer_(importer), keeper_(keeper), lessons_(lessons) {}

  /// Takes up the next project file that has been read, asking what it must.
  void update();
  void draw();
  void close();

  Kind showing = Kind::none;
  Preferences preferences;

 private:
  void body();
  void title(const std::string& text);
  void menu();
  void lesson_list();
  void forget_question();
  void open_question();
  void namesake_question();
  void replace_project();
  void begin_merge();
  void finish_merge();

  Surface& ui_;
  Workspace& work_;
  Importer& importer_;
  Keeper& keeper_;
  LessonPanel& lessons_;
  float height_ = 0;
  Project incoming_;
  std::vector<Person> namesakes_;  ///< in `incoming_`, still to be asked about
  std::vector<Id> different_;
  bool merging_ = false;  ///< files that came with one that was merged are merged too
};

}  // namespace facespace::ui
