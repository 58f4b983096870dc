#include "ui/state/camera.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace facespace::ui {

void Track::hear(const std::map<Id, float>& heard, float strictness) {
  constexpr float kNewShare = 0.3F;
  constexpr float kLetGo = 0.85F;
  std::map<Id, float> averaged = heard;
  for (auto& [id, strength] : averaged) {
    if (strengths.contains(id)) strength = std::lerp(strengths[id], strength, kNewShare);
  }
  strengths = std::move(averaged);
  if (strengths.empty()) return;
  const auto [best, strength] =
      *std::ranges::max_element(strengths, {}, [](const auto& entry) { return entry.second; });
  const bool holds = strengths.contains(person) && strengths[person] >= kLetGo * std::max(strictness, strength);
  if (!holds) person = strength >= strictness ? best : 0;
}

void Camera::start() {
  state = State::starting;
  work_.platform.emit("camera", "start");
}

void Camera::stop() {
  state = State::off;
  work_.platform.emit("camera", "stop");
  frame = {};
  tracks.clear();
  shots_left_ = 0;
  work_.live_face = nullptr;
}

void Camera::report(const std::string& problem_found) {
  if (state == State::off) return;
  if (!problem_found.empty()) stop();
  problem = problem_found;
  state = problem.empty() ? State::on : State::unavailable;
  if (state == State::on) work_.align_for_own_photos();
}

void Camera::take_frame(VideoFrame picture) {
  if (state != State::on) return;
  frame = std::move(picture.colour);
  ++frame_number;
  if (searching_) return;
  searching_ = true;
  ask::Follow request{std::move(picture.grey), {}, searches_++};
  std::ranges::transform(tracks, std::back_inserter(request.last), &Track::points);
  work_.workers.ask(Lane::intake, std::move(request), [this](std::optional<Reply> reply) {
    searching_ = false;
    if (!reply || state != State::on) return;
    if (const auto* failure = std::get_if<Failure>(&*reply)) return report(failure->message);
    follow(std::get<Found>(std::move(*reply)));
  });
}

void Camera::follow(Found found) {
  constexpr std::size_t kRemembered = 30;
  std::vector<Track> before = std::move(tracks);
  tracks.clear();
  for (int i = 0; i < count(found.points); ++i) {
    const auto same = std::ranges::find_if(
        before, [&](const Track& old) { return overlap(face_box(old.points), face_box(found.points[i])) > 0.5F; });
    Track& track = tracks.emplace_back(same != before.end() ? std::move(*same) : Track());
    if (same != before.end()) before.erase(same);
    track.points = found.points[i];
    track.face = std::make_shared<const Face>(std::move(found.faces[i]));
    track.recent.push_back(track.face->crop.id());
    if (track.recent.size() > kRemembered) track.recent.pop_front();
  }
  work_.live_face = tracks.empty() ? nullptr : tracks.front().face;
  if (shots_left_ > 0 && !tracks.empty()) keep_if_different(*tracks.front().face);
}

void Camera::update() {
  if (state != State::on) return;
  if (names_.reply && names_.reply->calibration && names_.request().faces != heard_of_) {
    heard_of_ = names_.request().faces;
    for (int i = 0; i < count(heard_of_); ++i) {
      std::map<Id, float> heard;
      for (const Match& match : names_.reply->rankings[i]) {
        heard[names_.snapshot().training.people[match.person].id] = names_.reply->calibration->strength(match.score);
      }
      for (Track& track : tracks) {
        if (std::ranges::count(track.recent, heard_of_[i].picture.id()) > 0) track.hear(heard, work_.strictness());
      }
    }
  }
  ask::Inspect request{.choice = work_.choice(work_.project.method), .calibrate = true};
  for (const Track& track : tracks) request.faces.push_back(track.face->portrait(work_.snapshot()->framing));
  if (!work_.snapshot()->training.faces.empty()) names_.want(work_, request);
}

void Camera::shoot(int shots) {
  shots_left_ = shots;
  shots_.clear();
}

void Camera::keep_if_different(const Face& face) {
  // A shot waits a moment, and a while longer for the pose to change.
  constexpr double kLeastWait = 500;
  constexpr double kMostWait = 1200;
  const auto framed = [](const Face& of) {
    return put_in_frame(of.portrait(Framing::aligned), {}, Framing::aligned).image;
  };
  const double waited = work_.platform.now() - last_shot_;
  const bool alike =
      std::ranges::any_of(shots_, [&](const Face& shot) { return correlation(framed(shot), framed(face)) > 0.95F; });
  if (!shots_.empty() && waited < (alike ? kMostWait : kLeastWait)) return;
  last_shot_ = work_.platform.now();
  shots_.push_back(face);
  if (--shots_left_ > 0) return;

  work_.edit("add camera photos");
  for (Face& shot : shots_) {
    shot.person = work_.project.enrol(name);
    work_.chosen = work_.project.add(shot);
  }
  work_.say({"Added " + counted(count(shots_), "photo") +
             (shots_[0].person != 0 ? " of " + name + "." : ". Give them a name in People.")});
  shots_.clear();
}

}  // namespace facespace::ui
