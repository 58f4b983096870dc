// What all views share: the project, the chosen face, the settings and the engines.
#pragma once

#include "ui/state/workers.hpp"

namespace facespace::ui {

/// The project's faces at one moment, as the engine takes them.
struct Snapshot {
  Framing framing = Framing::aligned;
  Roster training;
  Roster named;
  Gallery background;

  [[nodiscard]] Data data(const Roster& roster) const { return {framing, roster.gallery, roster.held_out, background}; }
  /// How the rate beside a ranking is measured: on the held-out photos, or by cross-validation if there are none.
  [[nodiscard]] Split split() const { return {named.held_out.empty() ? Split::Kind::folds : Split::Kind::held_out}; }
};
using SharedSnapshot = std::shared_ptr<const Snapshot>;

struct Notice {
  std::string text;
  bool problem = false;
  std::string action;  ///< the name of a button, if there is one
  std::function<void()> act;
  bool lasting = false;  ///< stays until it is dismissed
};

/// The settings that belong to views and not to methods. As with methods, the table drives controls and links.
[[nodiscard]] const MethodInfo& page_settings();

class Workspace {
 public:
  explicit Workspace(Platform& platform) : platform(platform), workers(platform) {}

  /// Call before changing people or faces, so that it can be undone.
  void edit(const std::string& what);
  void say(Notice notice);
  void clear_notices() { std::erase_if(notices, std::not_fn(&Notice::lasting)); }
  /// Asks the first intake worker, and shows any failure as a notice.
  template <class Ask>
  void call(Ask request, const std::function<void(typename Ask::Reply)>& done, const std::string& subject = {}) {
    workers.ask(Lane::intake, std::move(request), [this, done, subject](std::optional<Reply> reply) {
      if (!reply) return;
      if (const auto* failure = std::get_if<Failure>(&*reply)) return say({subject + failure->message, true});
      done(std::get<typename Ask::Reply>(std::move(*reply)));
    });
  }
  /// Offers the engine's reply as a file.
  void download(const std::string& name, const auto& request) {
    call(request, [this, name](const File& file) { platform.emit("download", name, file.bytes); });
  }

  [[nodiscard]] Choice choice(const std::string& method) { return {method, project.settings[method]}; }
  [[nodiscard]] const MethodInfo& info(const std::string& method) const { return find_method(methods, method); }
  [[nodiscard]] Options page() const { return {page_settings(), page_values}; }
  [[nodiscard]] float strictness() const { return static_cast<float>(page().number("strictness") / 100); }
  /// Drops a method or setting that this release does not know.
  void check_settings();

  /// The face that runs through every view: the camera's, if one is in view. Null if there are no faces.
  [[nodiscard]] SharedFace face() const { return live_face ? live_face : project.face(chosen); }
  /// Today's name of the person with a label in `roster`.
  [[nodiscard]] std::string name_of(const Roster& roster, int label) const;
  /// "Ana, 3.jpg"
  [[nodiscard]] std::string describe(const Face& face) const;
  /// Switches to aligned faces for the user's own photos, unless they chose otherwise, and says so.
  void align_for_own_photos();
  [[nodiscard]] bool has_own_faces() const;

  /// The faces that models answer from. After an edit, the last ones stay until a slow model of the new is ready.
  [[nodiscard]] const SharedSnapshot& snapshot() const { return served_; }
  [[nodiscard]] bool retraining() const { return served_ != latest_; }
  /// Brings the snapshot and the chosen face up to date. Call once a frame, before any query.
  void settle();

  Platform& platform;
  Workers workers;
  std::vector<MethodInfo> methods;
  Project sample;
  Project project;
  History history;
  bool edited = false;     ///< since the page opened on the sample
  bool importing = false;  ///< so that models wait until all photos are in
  bool paused = false;     ///< by Cancel, until the user does something else
  bool ranking_shown = false;

  std::string view = "eigenfaces";
  Settings page_values;
  Id chosen = 0;
  SharedFace live_face;
  std::optional<Choice> slow_choice;  ///< a model in use that is slow to train; queries set it each frame
  std::vector<Notice> notices;

 private:
  std::vector<SharedFace> seen_faces_;
  SharedSnapshot served_ = std::make_shared<const Snapshot>();
  SharedSnapshot latest_ = served_;
  SharedSnapshot warming_;
  int warming_id_ = 0;
};

}  // namespace facespace::ui
