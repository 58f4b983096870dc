#include "support/browser.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "intake/decode.hpp"

namespace facespace::testing {
namespace {

using Json = nlohmann::json;

Json file_json(const InputFile& file) { return {{"path", file.path}, {"handle", file.handle}, {"size", file.size}}; }

Blob small_sample() {
  Project project{.framing = Framing::as_is};
  for (int i = 0; i < 60; ++i) {
    Face face = *sample().faces[i];
    face.person = project.enrol(sample().person(face.person)->name);
    if (i % 10 >= 3 && i % 10 < 7) project.add(face);
  }
  return pack(project);
}

}  // namespace

Browser::Browser(ImVec2 size, const std::string& link) : size_(size) {
  ImGui::CreateContext();
  app = std::make_unique<ui::App>(*this, ui::FontFiles());
  app->event("start", Json{{"dark", false},
                           {"largeText", false},
                           {"grey", false},
                           {"firstVisit", false},
                           {"link", link},
                           {"lessons", Json::array()}}
                          .dump());
  app->event("sample", "", small_sample());
  app->event("restored", "");
  settle();
}

Browser::~Browser() {
  app.reset();
  ImGui::DestroyContext();
}

void Browser::frame() {
  clock += 16;
  wait = app->frame(size_, 1, 0.016F);
}

bool Browser::run_workers() {
  if (std::exchange(writing_, false)) {
    app->event("written", "yes");
    return true;
  }
  const auto busy = std::ranges::find_if(workers_, [](const auto& entry) { return !entry.second.inbox.empty(); });
  if (busy == workers_.end() || workers_stalled) return false;
  const std::string slot = busy->first;
  Worker& worker = busy->second;
  const auto request = worker.receiver.accept(worker.inbox.front());
  worker.inbox.pop_front();
  if (request) worker.sender.push({request->id, worker.engine.handle(request->message)});
  std::vector<Blob> frames;
  while (auto reply = worker.sender.next()) frames.push_back(std::move(*reply));
  for (const Blob& reply : frames) app->event("reply", slot, reply);
  return true;
}

void Browser::settle() {
  for (int turn = 0; turn < 2000; ++turn) {
    frame();
    if (!run_workers() && wait != 0) return;
  }
  throw std::runtime_error("the interface never came to rest");
}

Json Browser::node(const std::string& name) const {
  for (const Json& entry : Json::parse(last.at("mirror"))) {
    if (entry["name"] == name && entry["role"] != "heading" && entry["role"] != "text") return entry;
  }
  return {};
}

bool Browser::shows(const std::string& words) const {
  return std::ranges::any_of(Json::parse(last.at("mirror")), [&](const Json& entry) {
    return entry["name"].get<std::string>().find(words) != std::string::npos;
  });
}

void Browser::act(const std::string& name, const std::string& action, const std::string& value) {
  if (node(name).is_null()) throw std::runtime_error("there is no widget called " + name);
  app->event("widget", Json{{"id", node(name)["id"]}, {"action", action}, {"value", value}}.dump());
  settle();
}

void Browser::click(const std::string& name) {
  act(name, "focus", "");
  const std::array<float, 4> box = node(name)["box"];
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
  io.AddMouseButtonEvent(0, true);
  io.AddMouseButtonEvent(0, false);
  settle();
}

void Browser::enter(const std::string& name, const std::string& value) { act(name, "enter", value); }

void Browser::give(const std::vector<InputFile>& given, const std::string& purpose) {
  Json list = Json::array();
  std::ranges::transform(given, std::back_inserter(list), file_json);
  app->event("files", Json{{"purpose", purpose}, {"files", list}}.dump());
  settle();
}

ImTextureID Browser::make_texture(const ui::Bitmap& bitmap, bool /*smooth*/) {
  if (count(bitmap.pixels) != 4 * bitmap.width * bitmap.height)
    throw std::runtime_error("a bitmap is of the wrong size");
  return *textures.insert(&texture_ids_.emplace_back()).first;
}

ui::Bitmap Browser::draw_text(const std::string& text, float /*height*/, bool /*bold*/) {
  return {7 * count(text), 1, Blob(28 * text.size())};
}

ColourImage Browser::capture(ImDrawData& drawing) {
  const auto width = static_cast<int>(drawing.DisplaySize.x);
  const auto height = static_cast<int>(drawing.DisplaySize.y);
  return {width, height, Blob(std::size_t{3} * width * height)};
}

void Browser::emit(const std::string& kind, const std::string& text, BlobView bytes) {
  last[kind] = text;
  if (kind == "send")
    workers_.try_emplace(text, files.host()).first->second.inbox.emplace_back(bytes.begin(), bytes.end());
  if (kind == "replace") workers_.erase(text);
  if (kind == "download") downloads[text] = {bytes.begin(), bytes.end()};
  writing_ |= kind == "write";
}

}  // namespace facespace::testing
