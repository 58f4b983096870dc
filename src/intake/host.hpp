#pragma once

#include <functional>
#include <optional>

#include "core/image.hpp"
#include "project/input.hpp"

namespace facespace {

/// What the browser or the operating system does for the engine. Each part may be called from any thread.
struct Host {
  /// Up to `length` bytes of a file. Throws InputError if it cannot be read.
  std::function<Blob(const InputFile& file, std::uint64_t offset, std::size_t length)> read;
  /// The face detector and landmark model, as `pack_face_model` writes them.
  std::function<Blob()> face_model;
  /// Optional: the file that a list names by `path`.
  std::function<std::optional<InputFile>(const InputFile& list, const std::string& path)> locate;
  /// Optional: an upright picture from "WebP", "AVIF", "HEIC" or "TIFF" bytes.
  std::function<Image(BlobView bytes, const std::string& format)> decode;
};

}  // namespace facespace
