#include "core/work.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

namespace facespace {
namespace {

thread_local bool sharing_cores = false;

}  // namespace

int free_cores() {
  static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return sharing_cores ? 1 : cores;
}

void parallel_for(int count, const std::function<void(int)>& job, const Progress& progress) {
  const int threads = std::min(count, free_cores());
  std::atomic<int> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto drain = [&](const Progress& report) {
    const bool was_sharing = std::exchange(sharing_cores, sharing_cores || threads > 1);
    try {
      for (int i = next++; i < count; i = next++) {
        job(i);
        report(static_cast<float>(i + 1) / static_cast<float>(count));
      }
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) failure = std::current_exception();
    }
    sharing_cores = was_sharing;
  };
  std::vector<std::thread> helpers;
  for (int i = 1; i < threads; ++i) helpers.emplace_back(drain, Progress{});
  drain(progress);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace facespace
