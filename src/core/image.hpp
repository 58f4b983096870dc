#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace facespace {

/// A file's contents, or a message's.
using Blob = std::vector<std::uint8_t>;
using BlobView = std::span<const std::uint8_t>;

[[nodiscard]] std::uint64_t hash(BlobView bytes, std::uint64_t seed = 0);

/// Grey levels from 0 to 255, row by row.
struct Image {
  int width = 0;
  int height = 0;
  Blob pixels;

  bool operator==(const Image&) const = default;
  [[nodiscard]] static Image blank(int width, int height, std::uint8_t level = 0) {
    return {width, height, Blob(static_cast<std::size_t>(width) * height, level)};
  }
  [[nodiscard]] std::uint8_t* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
  [[nodiscard]] const std::uint8_t* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }
  [[nodiscard]] Point centre() const {
    return Point{static_cast<float>(width - 1), static_cast<float>(height - 1)} * 0.5F;
  }
  [[nodiscard]] int long_side() const { return width > height ? width : height; }
};

/// An immutable image that is cheap to copy and is known by the hash of its contents.
class Picture {
 public:
  Picture() = default;
  explicit Picture(Image image);

  /// Zero for no picture.
  [[nodiscard]] std::uint64_t id() const { return id_; }
  explicit operator bool() const { return image_ != nullptr; }
  const Image& operator*() const { return *image_; }
  const Image* operator->() const { return image_.get(); }
  /// Expires once no copy of this picture is left.
  [[nodiscard]] std::weak_ptr<const Image> watch() const { return image_; }
  bool operator==(const Picture& other) const { return id_ == other.id_; }

 private:
  std::uint64_t id_ = 0;
  std::shared_ptr<const Image> image_;
};

/// The luma of ITU-R BT.601, which is what JPEG stores.
[[nodiscard]] constexpr std::uint8_t luma(int red, int green, int blue) {
  return static_cast<std::uint8_t>((19595 * red + 38470 * green + 7471 * blue + 32768) >> 16);
}

/// Grey from red, green, blue and alpha bytes, laid over white.
[[nodiscard]] Image from_rgba(BlobView rgba, int width, int height);

/// Averages over areas when shrinking and interpolates linearly when enlarging.
[[nodiscard]] Image resize(const Image& image, int width, int height);

/// `image`, shrunk if its long side is over `side`.
[[nodiscard]] Image shrink_to(const Image& image, int side);

/// The map from the pixels of `image` to those of a resized copy.
[[nodiscard]] Transform resizing(const Image& image, const Image& copy);

/// The part of `image` whose top left corner is (x, y). Edge pixels repeat outside it.
[[nodiscard]] Image crop(const Image& image, int x, int y, int width, int height);

/// `image` carried by `map` onto a new picture, without aliasing. Edge pixels repeat outside it.
/// Cost: the area of the source that is covered, not that of the whole image.
[[nodiscard]] Image warp(const Image& image, const Transform& map, int width, int height);

[[nodiscard]] Image mirror(Image image);

/// Writes each column of `width` x `height` bytes, stored row by row, as a row of `out`. Those lie `stride` apart.
void transpose(const std::uint8_t* in, int width, int height, std::uint8_t* out, std::ptrdiff_t stride);

/// Each pixel less a guess from its neighbours, modulo 256. That compresses far better than a photo does.
[[nodiscard]] Image to_residuals(const Image& image);
[[nodiscard]] Image from_residuals(Image residuals);

/// The correlation of two images of one size, from -1 to 1; 0 if either is blank.
[[nodiscard]] float correlation(const Image& a, const Image& b);

}  // namespace facespace
