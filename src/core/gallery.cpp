#include "core/gallery.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/linear.hpp"
#include "core/text.hpp"
#include "core/work.hpp"

namespace facespace {
namespace {

/// Tiny copies with zero mean and unit length, one a column, so that products are correlations.
Matrix fingerprints(std::span<const Portrait> faces) {
  constexpr int kSide = 20;
  Matrix prints(kSide * kSide, count(faces));
  parallel_for(count(faces), [&](int i) {
    const Vector levels = to_vector(resize(*faces[i].picture, kSide, kSide));
    prints.col(i) = (levels.array() - levels.mean()).matrix().normalized();
  });
  return prints;
}

}  // namespace

std::string framing_name(Framing framing) { return framing == Framing::aligned ? "aligned" : "as-is"; }

Framing parse_framing(const std::string& name) {
  for (const Framing framing : {Framing::aligned, Framing::as_is}) {
    if (name == framing_name(framing)) return framing;
  }
  throw UsageError("The framing must be aligned or as-is.");
}

void Gallery::add(Portrait face, int label) {
  faces.push_back(std::move(face));
  labels.push_back(label);
}

Gallery Gallery::subset(std::span<const int> indexes) const {
  Gallery part;
  for (const int i : indexes) part.add(faces[i], labels[i]);
  return part;
}

Frame frame_for(Frame wanted, Framing framing, std::span<const Portrait> faces) {
  if (framing == Framing::aligned || wanted.own_size_limit == 0 || faces.empty()) return wanted;
  std::map<std::pair<int, int>, int> sizes;
  for (const Portrait& face : faces) ++sizes[{face.picture->width, face.picture->height}];
  const auto [width, height] = std::ranges::max_element(sizes, {}, [](const auto& size) { return size.second; })->first;
  // Mixed sizes must be resampled anyway, and more pixels than this only cost time.
  const int limit = sizes.size() == 1 ? wanted.own_size_limit : std::min(wanted.own_size_limit, 128);
  const int long_side = std::max({width, height, limit});
  wanted.width = std::max(1, width * limit / long_side);
  wanted.height = std::max(1, height * limit / long_side);
  return wanted;
}

Transform placement(const Portrait& face, const Frame& frame, Framing framing) {
  if (framing == Framing::as_is || !face.points) return resizing(*face.picture, {frame.width, frame.height, {}});
  const Point between_eyes{static_cast<float>(frame.width - 1) / 2, frame.eye_line};
  return Transform::fitting(average_face(between_eyes, frame.eye_distance), *face.points).inverse();
}

Framed put_in_frame(const Portrait& face, const Frame& frame, Framing framing) {
  if (!face.points)
    return {resize(*face.picture, frame.width, frame.height), portrait_points(frame.width, frame.height)};
  const Transform map = placement(face, frame, framing);
  return {framing == Framing::aligned ? warp(*face.picture, map, frame.width, frame.height)
                                      : resize(*face.picture, frame.width, frame.height),
          map(*face.points)};
}

std::vector<Framed> put_in_frame(std::span<const Portrait> faces, const Frame& frame, Framing framing) {
  std::vector<Framed> framed(faces.size());
  parallel_for(count(faces), [&](int i) { framed[i] = put_in_frame(faces[i], frame, framing); });
  return framed;
}

std::vector<std::vector<int>> group_by_label(std::span<const int> labels) {
  std::vector<std::vector<int>> groups(labels.empty() ? 0 : std::ranges::max(labels) + 1);
  for (int i = 0; i < count(labels); ++i) {
    if (labels[i] >= 0) groups[labels[i]].push_back(i);
  }
  return groups;
}

int most_photos(std::span<const int> labels) {
  int most = 0;
  for (const std::vector<int>& photos : group_by_label(labels)) most = std::max(most, count(photos));
  return most;
}

Gallery without_people_in(const Gallery& background, std::span<const Portrait> data) {
  constexpr float kSamePhoto = 0.97F;
  constexpr int kPhotosEach = 4;
  if (background.faces.empty() || data.empty()) return {};
  const Vector likeness = transposed_product(fingerprints(background.faces), fingerprints(data)).rowwise().maxCoeff();
  Gallery others;
  int label = 0;
  for (const std::vector<int>& photos : group_by_label(background.labels)) {
    if (photos.empty() || likeness(photos).maxCoeff() > kSamePhoto) continue;
    const int kept = std::min(count(photos), kPhotosEach);
    for (int i = 0; i < kept; ++i) others.add(background.faces[photos[i * count(photos) / kept]], label);
    ++label;
  }
  return others;
}

}  // namespace facespace
