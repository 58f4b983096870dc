#include "engine/engine.hpp"

#include <algorithm>
#include <mutex>

#include "core/error.hpp"
#include "engine/evaluation.hpp"
#include "engine/npz.hpp"
#include "engine/papers.hpp"
#include "engine/workbench.hpp"
#include "intake/decode.hpp"
#include "intake/find_faces.hpp"
#include "intake/layout.hpp"
#include "intake/project_file.hpp"
#include "intake/survey.hpp"
#include "methods/registry.hpp"

namespace facespace {

class Engine::Handlers {
 public:
  explicit Handlers(Host host) : host_(std::move(host)) {}

  static Catalogue answer(const ask::Methods& /*request*/, const Progress& /*progress*/) { return {catalogue()}; }

  Contents answer(const ask::Survey& request, const Progress& /*progress*/) { return survey(request.files, host_); }

  Found answer(const ask::Read& request, const Progress& /*progress*/) {
    const Photo photo = decode(bytes_of(request.item), host_);
    Found found{photo.width, photo.height, {}, {}};
    if (request.search != Search::none) {
      found.points = find_faces(face_model(), photo.image, std::max(photo.width, photo.height), request.search);
    }
    found.faces = cut_out(photo.image, found.points, base_name(request.item.path));
    for (Landmarks& points : found.points) points = resizing(photo.image, {photo.width, photo.height, {}})(points);
    return found;
  }

  Found answer(const ask::Follow& request, const Progress& /*progress*/) {
    const Image& frame = request.frame;
    Found found{frame.width, frame.height, follow_faces(face_model(), frame, request.last, request.number), {}};
    std::ranges::sort(found.points, std::greater(), [](const Landmarks& points) { return face_box(points).width; });
    for (const Landmarks& points : found.points) found.faces.push_back(cut_out_alone(frame, points));
    return found;
  }

  Project answer(const ask::Open& request, const Progress& /*progress*/) { return open_project(request.file, host_); }

  static File answer(const ask::Save& request, const Progress& /*progress*/) { return {save_project(request.project)}; }

  Inspection answer(const ask::Inspect& request, const Progress& progress) {
    return workbench_.inspect(request, progress);
  }

  static Report answer(const ask::Evaluate& request, const Progress& progress) { return evaluate(request, progress); }

  static Figures answer(const ask::Chart& request, const Progress& progress) { return {chart(request, progress)}; }

  static Figures answer(const ask::Reproduce& request, const Progress& progress) {
    return {reproduce(request.data, progress)};
  }

  File answer(const ask::Export& request, const Progress& progress) {
    if (!method_named(request.choice.method).info.linear)
      throw UsageError(request.choice.method + " is not a linear method, so it has no basis to export.");
    return {write_npz(workbench_.arrays(request.data, request.choice, progress), request.data.gallery.labels,
                      request.names)};
  }

  static File answer(const ask::EncodePng& request, const Progress& /*progress*/) {
    return {encode_png(request.image.pixels, request.image.width, request.image.height, 3)};
  }

  void free_memory() { workbench_ = {}; }

 private:
  const FaceModel& face_model() {
    const std::scoped_lock lock(mutex_);
    if (!face_model_) face_model_ = std::make_unique<FaceModel>(host_.face_model());
    return *face_model_;
  }

  Blob bytes_of(const Item& item) {
    if (item.entry < 0) return read_whole(item.file, host_);
    const std::scoped_lock lock(mutex_);
    if (!zip_ || zip_handle_ != item.file.handle) {
      zip_ = std::make_unique<ZipReader>(item.file, host_);
      zip_handle_ = item.file.handle;
    }
    return zip_->read(item.entry);
  }

  Host host_;
  Workbench workbench_;
  std::mutex mutex_;
  std::unique_ptr<FaceModel> face_model_;
  std::unique_ptr<ZipReader> zip_;  ///< the last one read from
  std::string zip_handle_;
};

Engine::Engine(Host host) : handlers_(std::make_unique<Handlers>(std::move(host))) {}

Engine::~Engine() = default;

Reply Engine::handle(const Request& request, const Progress& progress) try {
  return std::visit([&](const auto& asked) { return Reply(handlers_->answer(asked, progress)); }, request);
} catch (const InputError& error) {
  return Failure{Failure::Kind::input, error.what()};
} catch (const UsageError& error) {
  return Failure{Failure::Kind::usage, error.what()};
} catch (const std::bad_alloc&) {
  if (!std::holds_alternative<ask::Read>(request)) handlers_->free_memory();
  return Failure{Failure::Kind::memory, "There is not enough memory for this."};
}

}  // namespace facespace
