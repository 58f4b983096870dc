#include "cli/job.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "engine/wire.hpp"

namespace facespace::cli {

Job::Job(const Resources& resources)
    : engine(disk_host([model = resources.face_model] { return Blob(model.begin(), model.end()); })),
      packed_sample_(resources.sample) {}

void Job::apply_arguments() {
  project.framing = arguments.framing.value_or(project.framing);
  project.framing_chosen |= arguments.framing.has_value();
  if (!arguments.method.empty()) project.method = arguments.method;
  const MethodInfo& method = find_method(methods, project.method);
  Settings given;
  for (const std::string& setting : arguments.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) throw UsageError("--set needs KEY=VALUE, not \"" + setting + "\".");
    given[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  std::ignore = Options(method, given);
  // Shares go first, since setting one clears the sizes that override it.
  for (auto parameter = method.parameters.rbegin(); parameter != method.parameters.rend(); ++parameter) {
    if (given.contains(parameter->key))
      assign(method, project.settings[method.id], parameter->key, given[parameter->key]);
  }
}

void Job::load(bool points_needed) {
  // A project file names its own method, which the settings may be meant for.
  if (!arguments.method.empty() || !arguments.data.ends_with(".facespace")) apply_arguments();
  points_needed_ = points_needed;
  project = arguments.data.empty() ? sample() : loader.load(arguments.data, search());
  apply_arguments();
  if (arguments.test.empty()) return;
  std::erase_if(project.faces, [](const SharedFace& face) { return face->role != Role::training; });
  const Project tests = loader.load(arguments.test, search());
  const Roster roster = tests.roster(project.framing);
  for (int i = 0; i < count(roster.faces); ++i) {
    Face face = *roster.faces[i];
    face.person = project.enrol(roster.people[roster.gallery.labels[i]].name);
    face.role = Role::held_out;
    project.add(std::move(face));
  }
}

Search Job::search() const {
  const bool needed =
      points_needed_ || project.framing == Framing::aligned || find_method(methods, project.method).uses_points;
  return needed ? Search::main_face : Search::none;
}

void Job::skip_faceless(const Roster& roster, const std::vector<Answer>& tested) {
  std::set<int> counted_wrong;
  for (const Answer& answer : tested) counted_wrong.insert(answer.face);
  for (int i = 0; i < count(roster.faces); ++i) {
    if (roster.faces[i]->usable(project.framing) || counted_wrong.contains(i)) continue;
    loader.skipped.push_back(
        {roster.faces[i]->file, "No face was found. If the photos are already cropped, use --framing as-is."});
  }
}

Split Job::split(const Roster& roster) const {
  return arguments.split.value_or(Split{roster.held_out.empty() ? Split::Kind::folds : Split::Kind::held_out});
}

const Project& Job::sample() { return sample_ ? *sample_ : sample_.emplace(unpack(packed_sample_)); }

}  // namespace facespace::cli
