// The engines that the page runs in Web Workers, and the requests that they are working on.
// A worker holds nothing that cannot be rebuilt, so cancelling one is replacing it.
#pragma once

#include <functional>

#include "engine/wire.hpp"
#include "ui/platform.hpp"

namespace facespace::ui {

enum class Lane : std::uint8_t {
  front,  ///< what the user is waiting to see
  back,   ///< evaluations, and models that take long to train
  intake,
  second_intake,
};

class Workers {
 public:
  /// Called with the reply, or with nothing if the request was dropped.
  using Callback = std::function<void(std::optional<Reply>)>;

  explicit Workers(Platform& platform) : platform_(platform) {}

  /// Gives the request's id. A `fleeting` one is dropped if it runs long and is no longer wanted.
  int ask(Lane lane, Request request, Callback done, bool fleeting = false);
  /// Says, each frame, that a fleeting request is still wanted.
  void want(int id);
  /// Drops every request in a lane.
  void cancel(Lane lane);
  /// Makes the back worker the front one, once it holds a model that the front should answer from.
  void swap_front_and_back() { std::swap(slot_of_[0], slot_of_[1]); }

  void receive(int slot, BlobView frame);
  /// Replaces the worker and asks again. A request that brings down two workers fails.
  void crashed(int slot);
  /// Sends what is waiting, and replaces workers whose work nobody wants. Gives whether more is left to send.
  bool end_frame();

  [[nodiscard]] bool busy(Lane lane) const { return !worker(lane).jobs.empty(); }
  [[nodiscard]] bool busy() const;
  /// The share done of the lane's current request, if it has run long enough to be worth showing.
  [[nodiscard]] std::optional<float> progress(Lane lane) const;

 private:
  struct Job {
    Numbered<Request> request;
    Callback done;
    bool fleeting = false;
    bool wanted = true;
    int crashes = 0;
  };
  struct Worker {
    Sender<Request> sender;
    Receiver<Reply> receiver;
    std::deque<Job> jobs;
    double started = 0;  ///< when it took up its first job
    float done = 0;
    std::size_t bytes_sent = 0;  ///< since the last frame was drawn
  };
  [[nodiscard]] const Worker& worker(Lane lane) const { return workers_[slot_of_[static_cast<int>(lane)]]; }
  void send(int slot);
  /// Ends the jobs that `ending` picks with `outcome`, and gives the rest to a new worker.
  void replace(int slot, const std::function<bool(const Job&)>& ending, const std::optional<Reply>& outcome);

  Platform& platform_;
  std::array<Worker, 4> workers_;
  std::array<int, 4> slot_of_{0, 1, 2, 3};
  int last_id_ = 0;
};

}  // namespace facespace::ui
