#include "ui/state/keeper.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace facespace::ui {

void Keeper::step() {
  if (!work_.edited || work_.importing || writing_ || work_.project == stored_) return;
  const Recorder::Step step = recorder_.step(work_.project);
  for (const Record& record : step.records) work_.platform.emit("record", record.key, record.value);
  if (step.keep) stored_ = work_.project;
  work_.platform.emit("write", step.keep ? join(*step.keep, " ") : "");
  writing_ = true;
}

void Keeper::written(bool well) {
  writing_ = false;
  failed_ = !well;
  if (well) return;
  recorder_ = {};
  stored_ = work_.project;
}

void Keeper::restore_record(const std::string& key, BlobView value) {
  (restorer_ ? *restorer_ : restorer_.emplace()).add(key, value);
}

void Keeper::finish_restoring() {
  if (!restorer_) return;
  try {
    work_.project = restorer_->finish();
    work_.edited = true;
    work_.check_settings();
  } catch (const InputError& error) {
    work_.say({std::string("The work kept in this browser could not be opened. ") + error.what(), true});
  }
  restorer_.reset();
}

bool Keeper::unsaved() const {
  const Project& project = work_.project;
  const bool kept = keep_on_device && !failed_ && !writing_;
  return !kept && work_.has_own_faces() && (project.faces != saved_.faces || project.people != saved_.people);
}

}  // namespace facespace::ui
