#pragma once

#include "ui/state/workspace.hpp"

namespace facespace::ui {

/// The user waits on such a request, so it goes to the front worker.
template <class Ask>
concept Interactive = std::is_same_v<Ask, ask::Inspect>;

/// The engine's reply to a request that keeps changing. A view says each frame what it wants; one request at a
/// time is sent, those in between are skipped, and the last reply stays on show meanwhile.
template <class Ask>
class Query {
 public:
  /// `request` is given without its data, which comes from the workspace's snapshot.
  void want(Workspace& work, const Ask& request) {
    constexpr double kSlowTraining = 150;
    const Question wanted{work.snapshot(), request};
    current_ = answered_ == wanted;
    if constexpr (Interactive<Ask>) {
      if (reply && slowest_ms_ > kSlowTraining && request.calibrate && answered_.request.choice == request.choice)
        work.slow_choice = request.choice;
    }
    if (in_flight_ != 0) {
      // A model that is being trained serves whatever face or slider position comes next, unless a draft waits on it.
      bool useful = sent_ == wanted && !work.retraining();
      if constexpr (Interactive<Ask>) {
        const bool overtaken = request.focus.rough && !sent_.request.focus.rough;
        useful =
            sent_.snapshot == wanted.snapshot && sent_.request.choice.method == request.choice.method && !overtaken;
      }
      if (useful) work.workers.want(in_flight_);
      return;
    }
    if (current_ || work.paused || (!Interactive<Ask> && (work.retraining() || work.importing))) return;
    sent_ = wanted;
    Ask full = request;
    full.data = wanted.snapshot->data(Interactive<Ask> ? wanted.snapshot->training : wanted.snapshot->named);
    in_flight_ = work.workers.ask(
        Interactive<Ask> ? Lane::front : Lane::back, std::move(full),
        [this](std::optional<Reply> arrived) { take(std::move(arrived)); }, true);
  }

  /// Whether the reply or failure answers what was last wanted.
  [[nodiscard]] bool current() const { return current_; }
  /// What the reply answers.
  [[nodiscard]] const Ask& request() const { return answered_.request; }
  [[nodiscard]] const Snapshot& snapshot() const { return *answered_.snapshot; }

  std::optional<typename Ask::Reply> reply;
  std::string failure;

 private:
  struct Question {
    SharedSnapshot snapshot;
    Ask request;

    bool operator==(const Question&) const = default;
  };

  void take(std::optional<Reply> arrived) {
    in_flight_ = 0;
    if (!arrived) return;
    if (answered_.snapshot != sent_.snapshot || answered_.request.choice.method != sent_.request.choice.method)
      slowest_ms_ = 0;
    answered_ = sent_;
    reply.reset();
    failure.clear();
    if (auto* problem = std::get_if<Failure>(&*arrived)) {
      failure = std::move(problem->message);
    } else {
      reply = std::get<typename Ask::Reply>(std::move(*arrived));
      if constexpr (Interactive<Ask>) slowest_ms_ = std::max(slowest_ms_, reply->train_ms);
    }
  }

  Question sent_;
  Question answered_;
  double slowest_ms_ = 0;  ///< of this method on these faces; a new setting reuses much, and new faces do not
  int in_flight_ = 0;
  bool current_ = false;
};

}  // namespace facespace::ui
