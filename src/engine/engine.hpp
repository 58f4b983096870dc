#pragma once

#include <memory>

#include "core/work.hpp"
#include "engine/messages.hpp"
#include "intake/host.hpp"

namespace facespace {

/// The one way in, for the page and the command line. It keeps recent models, which never changes a reply.
/// `ask::Read` may be handled on several threads at once; other requests may not.
class Engine {
 public:
  explicit Engine(Host host);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// Bad input, wrong usage and lack of memory come back as a Failure.
  [[nodiscard]] Reply handle(const Request& request, const Progress& progress = {});

 private:
  class Handlers;
  std::unique_ptr<Handlers> handlers_;
};

}  // namespace facespace
