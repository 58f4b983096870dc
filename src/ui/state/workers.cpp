#include "ui/state/workers.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace facespace::ui {
namespace {

/// Work shorter than this, in milliseconds, is cheaper to finish than to abandon.
constexpr double kWorthAbandoning = 500;
constexpr double kWorthShowing = 200;

}  // namespace

int Workers::ask(Lane lane, Request request, Callback done, bool fleeting) {
  const int slot = slot_of_[static_cast<int>(lane)];
  Worker& worker = workers_[slot];
  if (worker.jobs.empty()) {
    worker.started = platform_.now();
    worker.done = 0;
  }
  worker.sender.push(
      worker.jobs.emplace_back(Job{{++last_id_, std::move(request)}, std::move(done), fleeting}).request);
  send(slot);
  return last_id_;
}

void Workers::send(int slot) {
  // Enough for the whole sample, and a few milliseconds of copying.
  constexpr std::size_t kBytesEachFrame = 4'500'000;
  Worker& worker = workers_[slot];
  while (worker.bytes_sent < kBytesEachFrame) {
    const auto frame = worker.sender.next();
    if (!frame) return;
    worker.bytes_sent += frame->size();
    platform_.emit("send", std::to_string(slot), *frame);
  }
}

void Workers::want(int id) {
  for (Worker& worker : workers_) {
    for (Job& job : worker.jobs) job.wanted |= job.request.id == id;
  }
}

void Workers::replace(int slot, const std::function<bool(const Job&)>& ending, const std::optional<Reply>& outcome) {
  platform_.emit("replace", std::to_string(slot));
  std::deque<Job> jobs = std::move(workers_[slot].jobs);
  Worker& worker = workers_[slot] = {.started = platform_.now()};
  std::vector<Callback> ended;
  for (Job& job : jobs) {
    if (ending(job)) {
      ended.push_back(std::move(job.done));
    } else {
      worker.sender.push(worker.jobs.emplace_back(std::move(job)).request);
    }
  }
  send(slot);
  for (const Callback& done : ended) done(outcome);
}

void Workers::cancel(Lane lane) {
  if (busy(lane)) replace(slot_of_[static_cast<int>(lane)], [](const Job&) { return true; }, std::nullopt);
}

void Workers::receive(int slot, BlobView frame) {
  Worker& worker = workers_.at(slot);
  auto reply = worker.receiver.accept(frame);
  if (!reply || worker.jobs.empty() || worker.jobs.front().request.id != reply->id) return;
  if (const auto* working = std::get_if<Working>(&reply->message)) {
    worker.done = working->done;
    return;
  }
  // A wasm memory never shrinks, so only a new worker gives it back.
  if (const auto* failure = std::get_if<Failure>(&reply->message);
      failure != nullptr && failure->kind == Failure::Kind::memory) {
    replace(slot, [&](const Job& job) { return job.request.id == reply->id; }, reply->message);
    return;
  }
  const Callback done = std::move(worker.jobs.front().done);
  worker.jobs.pop_front();
  worker.started = platform_.now();
  worker.done = 0;
  done(std::move(reply->message));
}

void Workers::crashed(int slot) {
  if (!workers_.at(slot).jobs.empty()) ++workers_[slot].jobs.front().crashes;
  replace(
      slot, [](const Job& job) { return job.crashes > 1; },
      Failure{Failure::Kind::memory,
              "The engine stopped twice while working on this. Memory may have run out, or the network failed."});
}

bool Workers::end_frame() {
  const auto unwanted = [](const Job& job) { return job.fleeting && !job.wanted; };
  for (int slot = 0; slot < count(workers_); ++slot) {
    const Worker& worker = workers_[slot];
    if (!worker.jobs.empty() && unwanted(worker.jobs.front()) && platform_.now() - worker.started > kWorthAbandoning) {
      replace(slot, unwanted, std::nullopt);
    }
    for (Job& job : workers_[slot].jobs) job.wanted = false;
    send(slot);
    workers_[slot].bytes_sent = 0;
  }
  return std::ranges::any_of(workers_, [](const Worker& worker) { return !worker.sender.empty(); });
}

bool Workers::busy() const {
  return std::ranges::any_of(workers_, [](const Worker& worker) { return !worker.jobs.empty(); });
}

std::optional<float> Workers::progress(Lane lane) const {
  return busy(lane) && platform_.now() - worker(lane).started > kWorthShowing ? std::optional(worker(lane).done)
                                                                              : std::nullopt;
}

}  // namespace facespace::ui
