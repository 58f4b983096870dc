#include "intake/project_file.hpp"

#include <algorithm>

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
  std::map<std::string, int> indexes;
  for (const ZipReader::Entry& entry : archive.entries()) indexes[entry.path] = entry.index;
  const auto read = [&](const std::string& path) {
    if (!indexes.contains(path)) throw InputError("The project is damaged: " + path + " is missing.");
    return archive.read(indexes[path], kManifestBytes);
  };
  std::map<std::string, Picture> pictures;
  return read_manifest(as_text(read(kManifest)), [&](const std::string& name) {
    Picture& picture = pictures[name];
    if (!picture) picture = Picture(decode(read(picture_path(name))).image);
    if (picture->long_side() > limits::kStoredSide)
      throw InputError("The project is damaged: a picture in it is too large.");
    return picture;
  });
}

}  // namespace facespace
