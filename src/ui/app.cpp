#include "ui/app.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/state/link.hpp"
#include "ui/state/video_frame.hpp"

namespace facespace::ui {
namespace {

using Json = nlohmann::json;

InputFile input_file(const Json& json) {
  return {json.at("path"), json.at("handle"), json.at("size"),
          json.at("path").get<std::string>().find('/') == std::string::npos};
}

}  // namespace

App::App(Platform& platform, FontFiles fonts) : ui_(platform, std::move(fonts)), work_(platform) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  ImGui::GetStyle().CircleTessellationMaxError = 0.1F;
}

void App::start(const std::string& json) {
  const Json start = Json::parse(json);
  dialogs_.preferences = {start.at("dark"), start.at("largeText"), start.at("grey")};
  first_visit_ = start.at("firstVisit");
  first_link_ = start.at("link");
  for (const Json& lesson : start.at("lessons")) lessons_.add(lesson.get<std::string>());
  work_.workers.ask(Lane::front, ask::Methods{}, [this](std::optional<Reply> reply) {
    if (!reply) return;
    if (const auto* failure = std::get_if<Failure>(&*reply)) return work_.platform.emit("fatal", failure->message);
    work_.methods = std::get<Catalogue>(std::move(*reply)).methods;
    open_if_ready();
  });
}

void App::open_if_ready() {
  if (open_ || !restored_ || work_.methods.empty() || work_.sample.faces.empty()) return;
  open_ = true;
  work_.project = work_.sample;
  keeper_.finish_restoring();
  if (!first_link_.empty()) follow_link(work_, first_link_);
  work_.settle();
  // The engine starts now, and not a frame later.
  page_.view().update();
  if (first_visit_ && !lessons_.lessons().empty())
    work_.say({"New here? The tour takes a minute.", false, "Take the tour", [this] { lessons_.start(0); }});
}

void App::take_files(const std::string& json) {
  const Json event = Json::parse(json);
  std::vector<InputFile> files;
  std::ranges::transform(event.at("files"), std::back_inserter(files), input_file);
  std::string purpose = event.at("purpose");
  // What is dropped on Recognise is asked about, unless it is a whole folder or zip.
  if (purpose == "drop") {
    const auto loose = [](const InputFile& file) {
      return file.named_outright && !ascii_lower(file.path).ends_with(".zip");
    };
    purpose = work_.view == "recognise" && std::ranges::all_of(files, loose) ? "ask" : "add";
  }
  if (dialogs_.showing <= Dialogs::Kind::lessons) dialogs_.close();
  if (camera_.state == Camera::State::unavailable) camera_.stop();
  // The page marked itself busy as it handed these over, and must hear when that is over.
  emitted_.erase("state");
  work_.paused = false;
  importer_.take(std::move(files), purpose);
}

void App::take_key(const std::string& key) {
  if (key == "escape") return dialogs_.close();
  if (dialogs_.showing != Dialogs::Kind::none) return;
  const bool undo = key == "undo";
  const std::string what = undo ? work_.history.next_undo() : work_.history.next_redo();
  if (what.empty()) return;
  undo ? work_.history.undo(work_.project) : work_.history.redo(work_.project);
  work_.clear_notices();
  work_.say({(undo ? "Undid: " : "Redid: ") + what + "."});
}

void App::handle(const std::string& kind, const std::string& text, BlobView bytes) {
  const auto number = [&] { return static_cast<int>(parse_number(text).value_or(0)); };
  if (kind == "start") return start(text);
  if (kind == "reply") return work_.workers.receive(number(), bytes);
  if (kind == "crashed") return work_.workers.crashed(number());
  if (kind == "record") return keeper_.restore_record(text, bytes);
  if (kind == "written") return keeper_.written(text == "yes");
  if (kind == "notice") return work_.say({.text = text, .problem = true, .lasting = true});
  if (kind == "camera") return camera_.report(text);
  if (kind == "frame") return camera_.take_frame(read_video_frame(text, bytes));
  if (kind == "sample") {
    work_.sample = unpack(bytes);
    return open_if_ready();
  }
  if (kind == "restored") {
    keeper_.keep_on_device = text == "kept";
    restored_ = true;
    return open_if_ready();
  }
  if (!open_) return;
  if (kind == "files") return take_files(text);
  if (kind == "key") return take_key(text);
  if (kind == "link") return follow_link(work_, text);
  if (kind == "widget") {
    const Json event = Json::parse(text);
    ui_.from_mirror(event.at("id"), event.at("action"), event.at("value"));
  }
}

void App::event(const std::string& kind, const std::string& text, BlobView bytes) try {
  handle(kind, text, bytes);
} catch (const InputError& error) {
  work_.say({error.what(), true});
} catch (const std::bad_alloc&) {
  importer_.cancel();
  work_.say({"The page has run out of memory. Your work is still here: save it, then remove some photos.", true});
}

void App::update() {
  if (ui_.used) work_.paused = false;
  for (const std::string& text : std::exchange(importer_.lessons, {})) {
    try {
      lessons_.start(lessons_.add(text));
    } catch (const InputError& error) {
      work_.say({error.what(), true});
    }
    ui_.again = true;
  }
  dialogs_.update();
  const auto before = std::pair(work_.snapshot(), work_.chosen);
  work_.settle();
  ui_.again |= before != std::pair(work_.snapshot(), work_.chosen);
  camera_.update();
  page_.view().update();
  keeper_.step();
}

void App::emit_if_changed(const std::string& kind, std::string text) {
  if (emitted_[kind] != text) work_.platform.emit(kind, emitted_[kind] = std::move(text));
}

std::optional<int> App::frame(ImVec2 size, float pixel_ratio, float seconds_passed) {
  constexpr int kWhileBusy = 100;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = size / zoom();
  io.DisplayFramebufferScale = ImVec2(1, 1) * pixel_ratio * zoom();
  io.DeltaTime = std::max(seconds_passed, 1e-3F);
  ui_.theme = dialogs_.preferences.dark ? kDark : kLight;
  ui_.grey = dialogs_.preferences.grey;
  ui_.prepare(io.DisplayFramebufferScale.x);
  const float drawn_zoom = zoom();
  ui_.begin_frame();
  if (open_) {
    // The first pass tells the view which replies are current; the second asks for what the user just changed.
    page_.view().update();
    page_.draw();
    update();
  }
  const std::vector<PlacedNode>& nodes = ui_.end_frame();
  ui_.again |= work_.workers.end_frame();
  if (open_) {
    emit_if_changed("mirror", describe(nodes, drawn_zoom));
    emit_if_changed("link", write_link(work_));
    const bool busy = work_.workers.busy() || work_.importing || keeper_.writing() || ui_.again;
    emit_if_changed("state", Json{{"ready", work_.ranking_shown || !busy},
                                  {"busy", busy},
                                  {"unsaved", keeper_.unsaved()},
                                  {"dark", dialogs_.preferences.dark},
                                  {"zoom", drawn_zoom},
                                  {"title", page_.view().title()}}
                                 .dump());
  }
  if (ui_.again) return 0;
  return work_.workers.busy() ? std::optional(kWhileBusy) : std::nullopt;
}

}  // namespace facespace::ui
