// DATA on the command line to a project.
#pragma once

#include "cli/files.hpp"
#include "core/error.hpp"
#include "engine/engine.hpp"

namespace facespace::cli {

/// The engine's reply, with a failure thrown as the error that it was.
template <class Ask>
Ask::Reply call(Engine& engine, Ask request) {
  Reply reply = engine.handle(std::move(request));
  if (const auto* failure = std::get_if<Failure>(&reply)) {
    if (failure->kind == Failure::Kind::usage) throw UsageError(failure->message);
    throw InputError(failure->message);
  }
  return std::get<typename Ask::Reply>(std::move(reply));
}

class Loader {
 public:
  explicit Loader(Engine& engine) : engine_(engine) {}

  /// The named faces in a folder, zip, list or project file. A face's `file` is its whole path.
  /// With `names_needed` off, faces without a name are kept too.
  [[nodiscard]] Project load(const std::filesystem::path& data, Search search, bool names_needed = true);

  /// Reads on every core. An item that cannot be read is skipped and gives nothing.
  [[nodiscard]] std::vector<std::optional<Found>> read(const std::vector<Item>& items, Search search);

  std::vector<Skipped> skipped;

 private:
  Engine& engine_;
};

}  // namespace facespace::cli
