#include "ui/state/importer.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace facespace::ui {

void Importer::take(std::vector<InputFile> files, const std::string& purpose) {
  if (!work_.importing) {
    skipped.clear();
    work_.clear_notices();
  }
  work_.importing = true;
  ++surveys_;
  const bool retrying = !waiting_lists_.empty();
  std::ranges::move(std::exchange(waiting_lists_, {}), std::back_inserter(files));
  work_.workers.ask(Lane::intake, ask::Survey{std::move(files)}, [this, purpose, retrying](std::optional<Reply> reply) {
    --surveys_;
    if (reply && std::holds_alternative<Failure>(*reply)) {
      work_.say({std::get<Failure>(*reply).message, true});
    } else if (reply) {
      if (!retrying) waiting_lists_ = std::get<Contents>(*reply).waiting_lists;
      plan(std::get<Contents>(std::move(*reply)), purpose);
    }
    advance();
  });
}

void Importer::plan(Contents contents, const std::string& purpose) {
  if (contents.photos.empty() && contents.projects.empty() && contents.lessons.empty() && contents.skipped.empty()) {
    work_.say({"There are no photos in that.", true});
  }
  skipped.insert(skipped.end(), contents.skipped.begin(), contents.skipped.end());
  lessons.insert(lessons.end(), contents.lessons.begin(), contents.lessons.end());
  for (const InputFile& file : contents.projects) {
    work_.call(ask::Open{file}, [this](Project project) { opened.push_back(std::move(project)); }, file.path + ": ");
  }
  std::map<std::string, int> photos_of;
  for (const Item& item : contents.photos) ++photos_of[item.person];
  for (Item& item : contents.photos) {
    Pending photo{.role = purpose == "test" ? Role::held_out : Role::training};
    if (purpose.starts_with("person:")) {
      photo.person = static_cast<Id>(parse_number(split(purpose, ':').back()).value_or(0));
    } else if (purpose == "ask") {
      photo = {.role = Role::question, .search = Search::all_faces};
      item.person.clear();
    } else if (item.person.empty() ||
               (photos_of[item.person] == 1 && item.path.find(item.person + "/") == std::string::npos)) {
      // A lone file's name may as well be "party" as "Ana", so it names a face only if there is just one.
      photo.search = Search::all_faces;
    }
    photo.item = std::move(item);
    queue_.push_back(std::make_shared<Pending>(std::move(photo)));
    ++total_;
  }
}

void Importer::advance() {
  // Enough to keep a worker busy while the page draws a frame.
  constexpr int kQueuedEach = 6;
  while (!queue_.empty() && queue_.front()->reply) {
    const std::shared_ptr<Pending> photo = std::move(queue_.front());
    queue_.pop_front();
    --sent_;
    ++done_;
    try {
      Reply reply = std::move(photo->reply).value_or(Failure());
      if (const auto* failure = std::get_if<Failure>(&reply)) throw InputError(failure->message);
      commit(*photo, std::get<Found>(std::move(reply)));
    } catch (const InputError& error) {
      skipped.push_back({photo->item.path, error.what()});
    }
  }
  while (sent_ < count(queue_) && std::ranges::min(in_flight_) < kQueuedEach) {
    // A second worker is not worth starting for a few photos.
    const int lane = in_flight_[1] < in_flight_[0] && total_ > kQueuedEach ? 1 : 0;
    const std::shared_ptr<Pending> photo = queue_[sent_++];
    ++in_flight_[lane];
    work_.workers.ask(lane == 0 ? Lane::intake : Lane::second_intake, ask::Read{photo->item, photo->search},
                      [this, photo, lane](std::optional<Reply> reply) {
                        --in_flight_[lane];
                        photo->reply = std::move(reply);
                        if (photo->reply) advance();
                      });
  }
  if (queue_.empty() && surveys_ == 0 && work_.importing) finish();
}

void Importer::commit(const Pending& photo, Found found) {
  Project& project = work_.project;
  if (added_.empty()) work_.edit("add photos");
  for (Face& face : found.faces) {
    face.role = photo.role;
    face.person = project.person(photo.person) != nullptr ? photo.person : 0;
    if (face.person == 0 && found.faces.size() == 1) face.person = project.enrol(photo.item.person);
    added_.push_back(project.add(std::move(face)));
  }
}

void Importer::finish() {
  Project& project = work_.project;
  std::vector<SharedFace> faces;
  std::ranges::sort(added_);
  std::ranges::copy_if(project.faces, std::back_inserter(faces),
                       [&](const SharedFace& face) { return std::ranges::binary_search(added_, face->id); });
  added_.clear();
  done_ = total_ = 0;
  work_.importing = false;
  if (count(skipped) == 1) work_.say({skipped[0].file + ": " + skipped[0].reason, true});
  if (count(skipped) > 1)
    work_.say({counted(count(skipped), "file") + " could not be used. People lists the reasons.", true});
  if (faces.empty()) return;

  work_.chosen = faces.front()->id;
  const auto needs_a_look = [](const SharedFace& face) { return face->person == 0 || !face->points; };
  if (faces.front()->role != Role::question && (!skipped.empty() || std::ranges::any_of(faces, needs_a_look)))
    work_.view = "people";
  work_.align_for_own_photos();
  const auto faceless = std::ranges::count_if(faces, [](const SharedFace& face) { return !face->points; });
  const auto usable =
      std::ranges::count_if(faces, [&](const SharedFace& face) { return face->usable(project.framing); });
  if (faces.front()->role != Role::question && usable > 0) work_.say({"Added " + counted(usable, "face") + "."});
  if (faceless == 0 || project.framing == Framing::as_is) return;
  Notice notice{"No face was found in " + (count(faces) == 1 ? faces.front()->file : counted(faceless, "photo")) +
                    ". You can mark one by hand in People.",
                true};
  if (count(faces) > 1 && 2 * faceless > count(faces)) {
    notice.text = "No face was found in " + std::to_string(faceless) + " of " + counted(count(faces), "photo") +
                  ". If they are already cropped, use them as they are.";
    notice.action = "Use photos as is";
    notice.act = [this] {
      work_.edit("change the framing");
      work_.project.framing = Framing::as_is;
      work_.project.framing_chosen = true;
    };
  }
  work_.say(std::move(notice));
}

void Importer::cancel() {
  queue_.clear();
  sent_ = 0;
  work_.workers.cancel(Lane::intake);
  work_.workers.cancel(Lane::second_intake);
  advance();
}

}  // namespace facespace::ui
