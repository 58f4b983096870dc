#include "intake/project_file.hpp"

#include <algorithm>
#include <mutex>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/work.hpp"
#include "intake/decode.hpp"
#include "project/records.hpp"

namespace facespace {
namespace {

constexpr const char* kManifest = "manifest.json";
constexpr std::uint64_t kManifestBytes = 50'000'000;

std::string picture_path(const std::string& name) { return "pictures/" + name + ".png"; }

}  // namespace

bool is_project(const ZipReader& archive) {
  const auto& entries = archive.entries();
  return std::ranges::count(entries, kManifest, &ZipReader::Entry::path) > 0 &&
         std::ranges::all_of(
             entries, [](const auto& entry) { return entry.path == kManifest || entry.path.starts_with("pictures/"); });
}

Blob save_project(const Project& project) {
  std::map<std::string, Picture> by_path;
  for (const SharedFace& face : project.faces) {
    for (const Picture& picture : {face->photo, face->crop}) by_path[picture_path(picture_name(picture))] = picture;
  }
  const std::vector<std::pair<std::string, Picture>> pictures(by_path.begin(), by_path.end());
  const std::string manifest = write_manifest(project);
  std::vector<ZipPart> parts(pictures.size() + 1);
  parts[0] = {kManifest, Blob(manifest.begin(), manifest.end())};
  parallel_for(count(pictures), [&](int i) {
    const Image& image = *pictures[i].second;
    parts[i + 1] = {pictures[i].first, encode_png(image.pixels, image.width, image.height, 1), false};
  });
  return write_zip(parts);
}

Project open_project(const InputFile& file, const Host& host) {
  ZipReader archive(file, host);
  const auto& entries = archive.entries();
  const auto manifest = std::ranges::find(entries, kManifest, &ZipReader::Entry::path);
  if (manifest == entries.end()) throw InputError("The project is damaged: its manifest is missing.");
  const Blob text = archive.read(manifest->index, kManifestBytes);

  // A first reading checks the manifest and lists its pictures, which can then be decoded on every core.
  std::map<std::string, Picture> pictures;
  std::ignore = read_manifest(as_text(text), [&](const std::string& name) { return pictures[picture_path(name)]; });
  std::mutex reading;
  parallel_for(count(entries), [&](int i) {
    const auto wanted = pictures.find(entries[i].path);
    if (wanted == pictures.end()) return;
    std::unique_lock lock(reading);
    const Blob bytes = archive.read(entries[i].index);
    lock.unlock();
    Picture picture(decode(bytes).image);
    if (picture->long_side() > limits::kStoredSide)
      throw InputError("The project is damaged: a picture in it is too large.");
    lock.lock();
    wanted->second = std::move(picture);
  });
  return read_manifest(as_text(text), [&](const std::string& name) {
    const Picture& picture = pictures[picture_path(name)];
    if (!picture) throw InputError("The project is damaged: " + picture_path(name) + " is missing.");
    return picture;
  });
}

}  // namespace facespace
