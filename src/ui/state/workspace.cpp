#include "ui/state/workspace.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace facespace::ui {

const MethodInfo& page_settings() {
  using Kind = Parameter::Kind;
  const auto walk = [](const std::string& number) {
    return Parameter{"walk" + number, "Eigenface " + number, Kind::real, "0", -3, 3};
  };
  static const MethodInfo kTable{
      .id = "The page",
      .parameters = {
          walk("1"),
          walk("2"),
          walk("3"),
          walk("4"),
          {"variant", "Method", Kind::choice, "ipca", 0, 0, {"2dpca", "2d2pca", "ipca"}},
          {"mask", "Mask", Kind::whole, "5", 1, 64},
          {"strictness", "Strictness", Kind::whole, "50", 1, 99},
          {"split",
           "Test photos",
           Kind::choice,
           "automatic",
           0,
           0,
           {"automatic", "first", "random", "leave-one-out", "held-out"}},
          {"photos", "Training photos each", Kind::whole, "5", 1, 100, {}, {}, {"split", "first", "random"}},
          {"repeats", "Repeats", Kind::whole, "3", 1, 20, {}, {}, {"split", "random"}},
          {"seed", "Seed", Kind::whole, "1", 0, 999999999, {}, {}, {"split", "random"}},
          {"light", "Light from one side", Kind::real, "0", -1, 1},
          {"shift", "Shift, in eye distances", Kind::real, "0", -0.6, 0.6},
          {"rotation", "Rotation in degrees", Kind::whole, "0", -45, 45},
          {"noise", "Noise", Kind::whole, "0", 0, 80},
          {"occlusion", "Share covered", Kind::real, "0", 0, 1},
      }};
  return kTable;
}

void Workspace::edit(const std::string& what) {
  history.record(project, what);
  edited = true;
}

void Workspace::say(Notice notice) {
  constexpr int kMost = 3;
  std::erase_if(notices, [&](const Notice& older) { return older.text == notice.text; });
  notices.push_back(std::move(notice));
  if (count(notices) > kMost) notices.erase(notices.begin());
}

void Workspace::check_settings() {
  const auto known = [&](const Choice& choice) {
    try {
      std::ignore = Options(info(choice.method), choice.settings);
      return true;
    } catch (const UsageError& error) {
      say({std::string("A setting was put back to its default. ") + error.what(), true});
      return false;
    }
  };
  if (!known({project.method, {}})) project.method = kDefaultMethod;
  std::erase_if(project.settings, [&](const auto& entry) { return !known({entry.first, entry.second}); });
}

std::string Workspace::name_of(const Roster& roster, int label) const {
  const Person* now = project.person(roster.people[label].id);
  return (now != nullptr ? *now : roster.people[label]).name;
}

std::string Workspace::describe(const Face& face) const {
  const Person* person = project.person(face.person);
  return (person != nullptr ? person->name : "No name") + ", " + face.file;
}

void Workspace::align_for_own_photos() {
  if (project.framing == Framing::aligned || project.framing_chosen) return;
  project.framing = Framing::aligned;
  say({"Faces are now aligned by their eyes, nose and mouth, which ordinary photos need. People has the switch."});
}

bool Workspace::has_own_faces() const { return !std::ranges::all_of(project.faces, &Face::sample); }

void Workspace::settle() {
  if (!project.face(chosen) && !project.faces.empty()) {
    const auto unseen = std::ranges::find(project.faces, Role::held_out, &Face::role);
    chosen = (unseen != project.faces.end() ? *unseen : project.faces.front())->id;
  }
  if (!importing && (seen_faces_ != project.faces || latest_->framing != project.framing)) {
    seen_faces_ = project.faces;
    const Framing framing = project.framing;
    Roster named = project.roster(framing);
    // A question, or a face that waits for a name, changes no model.
    if (framing != latest_->framing || named.faces != latest_->named.faces) {
      latest_ = std::make_shared<const Snapshot>(
          Snapshot{framing, project.training_roster(framing), std::move(named), sample.roster(framing).gallery});
    }
  }
  const std::optional<Choice> slow = std::exchange(slow_choice, std::nullopt);
  if (!retraining() || paused) return;
  if (!slow || latest_->training.faces.empty()) {
    served_ = latest_;
  } else if (warming_ != latest_) {
    warming_ = latest_;
    const auto take_over = [this, trained = latest_](const std::optional<Reply>& reply) {
      if (trained == warming_) warming_.reset();
      if (!reply || trained != latest_ || !retraining()) return;
      served_ = trained;
      workers.swap_front_and_back();
    };
    warming_id_ = workers.ask(
        Lane::back, ask::Inspect{.data = latest_->data(latest_->training), .choice = *slow, .calibrate = true},
        take_over, true);
  } else {
    workers.want(warming_id_);
  }
}

}  // namespace facespace::ui
