// What the commands share: the engine, the arguments, and the faces and settings that those come to.
#pragma once

#include "cli/arguments.hpp"
#include "cli/loader.hpp"
#include "cli/run.hpp"

namespace facespace::cli {

class Job {
 public:
  explicit Job(const Resources& resources);

  /// Reads DATA, and any test set as held-out faces, into `project`, with the framing, method and settings
  /// asked for; a project file's own stand where none are. Wrong settings are refused before any photo is read.
  void load(bool points_needed = false);
  /// How to look for the face in a photo that is framed as `project` is.
  [[nodiscard]] Search search() const;
  /// Lists as skipped the faces that cannot be framed, but for any that `tested` counted as wrong.
  void skip_faceless(const Roster& roster, const std::vector<Answer>& tested = {});

  [[nodiscard]] Choice choice() { return {project.method, project.settings[project.method]}; }
  /// The one asked for; or else the held-out faces, or cross-validation if there are none.
  [[nodiscard]] Split split(const Roster& roster) const;
  [[nodiscard]] Data data(const Roster& roster) { return data_of(roster, project.framing, sample()); }
  [[nodiscard]] const Project& sample();

  Engine engine;
  Loader loader{engine};
  const std::vector<MethodInfo> methods = call(engine, ask::Methods{}).methods;
  Arguments arguments;
  Project project;

 private:
  void apply_arguments();

  BlobView packed_sample_;
  std::optional<Project> sample_;
  bool points_needed_ = false;
};

}  // namespace facespace::cli
