#include "ui/views/dialogs.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace facespace::ui {
namespace {

constexpr ButtonStyle::Look kPrimary = ButtonStyle::Look::primary;

void faces_of(Surface& ui, const Project& project, Id person) {
  constexpr int kShown = 5;
  int shown = 0;
  for (const SharedFace& face : project.faces) {
    if (face->person == person && shown++ < kShown)
      ui.portrait(ui.place({52, 65}), face->portrait(Framing::aligned), Framing::aligned);
  }
}

}  // namespace

void Dialogs::update() {
  merging_ &= !importer_.opened.empty() || work_.workers.busy(Lane::intake);
  if (importer_.opened.empty() || showing == Kind::open || showing == Kind::namesake) return;
  incoming_ = std::move(importer_.opened.front());
  importer_.opened.pop_front();
  ui_.again = true;
  if (merging_) return begin_merge();
  if (!work_.has_own_faces()) return replace_project();
  showing = Kind::open;
}

void Dialogs::replace_project() {
  work_.edit("open a project");
  // Ids stay above those that undo may bring back.
  incoming_.last_id = std::max(incoming_.last_id, work_.project.last_id);
  work_.project = std::exchange(incoming_, {});
  work_.chosen = 0;
  work_.check_settings();
  keeper_.mark_saved(work_.project);
  work_.say({"Opened a project of " + counted(count(work_.project.people), "person", "people") + "."});
  showing = Kind::none;
  merging_ = true;
}

void Dialogs::begin_merge() {
  // A namesake who shares a photo is plainly the same person.
  std::set<std::pair<Id, std::uint64_t>> present;
  for (const SharedFace& face : work_.project.faces) present.emplace(face->person, face->crop.id());
  namesakes_.clear();
  different_.clear();
  for (const Person& person : incoming_.people) {
    const Person* known = work_.project.person_named(person.name);
    const auto shared = [&](const SharedFace& face) {
      return face->person == person.id && present.contains({known->id, face->crop.id()});
    };
    if (known != nullptr && std::ranges::none_of(incoming_.faces, shared)) namesakes_.push_back(person);
  }
  merging_ = true;
  showing = Kind::namesake;
  if (namesakes_.empty()) finish_merge();
}

void Dialogs::finish_merge() {
  showing = Kind::none;
  const int before = count(work_.project.faces);
  try {
    work_.edit("merge a project");
    work_.project.merge(std::exchange(incoming_, {}), different_);
    work_.say({"Merged in " + counted(count(work_.project.faces) - before, "face") + "."});
    if (work_.has_own_faces()) work_.align_for_own_photos();
  } catch (const InputError& error) {
    work_.say({error.what(), true});
  }
}

void Dialogs::close() {
  showing = Kind::none;
  incoming_ = {};
}

void Dialogs::title(const std::string& text) {
  const ImRect row = ui_.row(ui_.control);
  ui_.text({row.Min, row.Max - ImVec2(ui_.control, 0)}, text, Font::title, ui_.theme.text);
  ui_.publish({"heading", text}, row);
  if (button_at(ui_, {{row.Max.x - ui_.control, row.Min.y}, row.Max}, "Close", icon_only(icon::kClose))) close();
}

void Dialogs::menu() {
  title("Your work");
  if (button(ui_, "Save project", {icon::kDownload, kPrimary})) {
    work_.call(ask::Save{work_.project}, [this, saved = work_.project](const File& file) {
      work_.platform.emit("download", "faces.facespace", file.bytes);
      keeper_.mark_saved(saved);
    });
    close();
  }
  picker(ui_, "Open project", "open", {icon::kOpen});
  if (toggle(ui_, "Keep on this device", keeper_.keep_on_device)) {
    keeper_.keep_on_device = !keeper_.keep_on_device;
    work_.platform.emit("keep", keeper_.keep_on_device ? "yes" : "no");
  }
  ui_.gap(-6);
  caption(ui_, keeper_.keep_on_device
                   ? "Anyone who uses this browser will find these faces."
                   : "Your faces last through a reload, but not past closing this tab or half an hour away from it.");
  if (button(ui_, "Forget everything", {icon::kRemove})) showing = Kind::forget;
  ui_.gap(12);
  heading(ui_, "Display");
  for (const auto& [name, value] :
       {std::pair("Dark theme", &preferences.dark), std::pair("Large text", &preferences.large_text),
        std::pair("Signed pictures in grey", &preferences.grey)}) {
    if (!toggle(ui_, name, *value)) continue;
    *value = !*value;
    work_.platform.emit("prefer", std::string(name) + (*value ? "=yes" : "=no"));
  }
  ui_.gap(12);
  heading(ui_, "About");
  caption(ui_, "FaceSpace is a teaching tool, not a lock or a way to watch people. Photos never leave this device.");
  caption(ui_,
          "The sample is the ORL Database of Faces, from the Olivetti Research Laboratory in Cambridge (Samaria and "
          "Harter, 1994). "
          "Faces are found with dlib. CREDITS.md, beside this page, lists the papers and libraries.");
}

void Dialogs::lesson_list() {
  title("Lessons");
  for (int i = 0; i < count(lessons_.lessons()); ++i) {
    if (button_at(ui_, ui_.row(44), lessons_.lessons()[i].title)) {
      lessons_.start(i);
      close();
    }
  }
  caption(ui_, "A lesson is a text file. Drop your own on the page, or open it here.");
  picker(ui_, "Open a lesson", "open", {icon::kOpen});
}

void Dialogs::forget_question() {
  title("Forget everything?");
  paragraph(ui_,
            "This removes every face, name and setting that FaceSpace keeps in this browser, in all of its tabs. It "
            "cannot be undone. Saved files stay.");
  if (button(ui_, "Forget", {icon::kRemove, kPrimary})) work_.platform.emit("forget");
  if (button(ui_, "Cancel")) close();
}

void Dialogs::open_question() {
  title("Open a project");
  paragraph(ui_, "It has " + counted(count(incoming_.people), "person", "people") + " and " +
                     counted(count(incoming_.faces), "photo") +
                     ". Add them to the people here, or put them in their place?");
  if (button(ui_, "Merge", {.look = kPrimary})) begin_merge();
  if (button(ui_, "Replace")) replace_project();
}

void Dialogs::namesake_question() {
  const Person person = namesakes_.front();
  title("Is this one person?");
  paragraph(ui_, "Both projects have someone called " + person.name + ".");
  if (const Person* known = work_.project.person_named(person.name)) faces_of(ui_, work_.project, known->id);
  ui_.gap();
  faces_of(ui_, incoming_, person.id);
  ui_.gap();
  const bool same = button(ui_, "The same person", {.look = kPrimary});
  const bool different = button(ui_, "Two people");
  if (showing != Kind::namesake || (!same && !different)) return;
  if (different) different_.push_back(person.id);
  namesakes_.erase(namesakes_.begin());
  if (namesakes_.empty()) finish_merge();
}

void Dialogs::body() {
  static const std::map<Kind, void (Dialogs::*)()> kBodies{{Kind::menu, &Dialogs::menu},
                                                           {Kind::lessons, &Dialogs::lesson_list},
                                                           {Kind::forget, &Dialogs::forget_question},
                                                           {Kind::open, &Dialogs::open_question},
                                                           {Kind::namesake, &Dialogs::namesake_question}};
  (this->*kBodies.at(showing))();
}

void Dialogs::draw() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 size(std::min(420.0F, screen.x - 24), std::clamp(height_, 1.0F, std::max(screen.y - 24, 1.0F)));
  const ImRect sheet = sized(ImFloor((screen - size) * ImVec2(0.5F, 0.3F)), size);
  ui_.fill({{0, 0}, screen}, rgb(0x080A10, 140));
  ui_.fill(sheet, ui_.theme.card, 14);
  ui_.outline(sheet, ui_.theme.line, 14);
  const Kind drawn = showing;
  float height = 0;
  ui_.scope("dialog", [&] { height = ui_.scroll("dialog", sheet, {20, 16}, [&] { body(); }); });
  ui_.again |= std::exchange(height_, height) != height;
  if (drawn <= Kind::lessons && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
      !sheet.Contains(ImGui::GetIO().MousePos)) {
    close();
    ui_.again = true;
  }
}

}  // namespace facespace::ui
