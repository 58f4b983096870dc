#include "project/face.hpp"

#include <algorithm>

namespace facespace {
namespace {

/// A photo no longer than this is kept unchanged, and a longer one is shrunk to it.
constexpr int kSmallSide = 256;
/// Groups, and photos that must be marked by hand, need more detail.
constexpr int kDetailedSide = 640;
/// The most that a crop keeps of a face's box, in pixels; it leaves the eyes about 50 apart.
constexpr float kFaceSide = 116;
/// A crop's side over that of the face's box.
constexpr float kMargin = 1.9F;

/// Sets the face's crop and points, and gives the map from the crop to `photo`.
Transform take_crop(const Image& photo, Face& face, const Landmarks& points) {
  const Box box = face_box(points);
  const Box wide = Box::around(box.centre(), kMargin * box.width);
  const auto span = [](float from, float length, int size) {
    const int first = std::clamp(static_cast<int>(from), 0, size - 1);
    return std::pair(first, std::clamp(static_cast<int>(from + length), first + 1, size) - first);
  };
  const auto [left, width] = span(wide.x, wide.width, photo.width);
  const auto [top, height] = span(wide.y, wide.height, photo.height);
  const Image part = crop(photo, left, top, width, height);
  face.crop =
      Picture(shrink_to(part, static_cast<int>(static_cast<float>(part.long_side()) * kFaceSide / box.width) + 1));
  const Transform to_full =
      Transform{.origin = {static_cast<float>(left), static_cast<float>(top)}} * resizing(*face.crop, part);
  face.points = to_full.inverse()(points);
  return to_full;
}

}  // namespace

Portrait Face::portrait(Framing framing) const {
  if (framing == Framing::aligned || in_group) return {crop, points};
  return {photo, points ? std::optional(crop_to_photo(*points)) : std::nullopt};
}

void Face::mark(const Landmarks& in_photo) {
  const Landmarks in_crop = crop_to_photo.inverse()(in_photo);
  const Box box = face_box(in_crop);
  const Box whole{0, 0, static_cast<float>(crop->width), static_cast<float>(crop->height)};
  points = in_crop;
  if (overlap(box, whole) > 0.9F) return;
  crop = photo;
  crop_to_photo = {};
  points = in_photo;
}

std::vector<Face> cut_out(const Image& photo, std::span<const Landmarks> found, const std::string& file) {
  Face whole{.file = file,
             .photo = Picture(shrink_to(photo, found.size() == 1 ? kSmallSide : kDetailedSide)),
             .in_group = found.size() > 1};
  whole.crop = whole.photo;
  std::vector<Face> faces(std::max<std::size_t>(found.size(), 1), whole);
  for (std::size_t i = 0; i < found.size(); ++i) {
    faces[i].points = found[i];
    if (photo.long_side() > kSmallSide || whole.in_group) {
      faces[i].crop_to_photo = resizing(photo, *whole.photo) * take_crop(photo, faces[i], found[i]);
    }
  }
  return faces;
}

Face cut_out_alone(const Image& frame, const Landmarks& points) {
  Face face{.file = "camera"};
  take_crop(frame, face, points);
  face.photo = face.crop;
  return face;
}

}  // namespace facespace
