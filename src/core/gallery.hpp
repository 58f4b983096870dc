// Faces as they are stored, and as a method is handed them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace facespace {

enum class Framing : std::uint8_t { aligned, as_is };

/// "aligned" or "as-is", as links, files and the command line spell them.
[[nodiscard]] std::string framing_name(Framing framing);
/// Throws UsageError for any other word.
[[nodiscard]] Framing parse_framing(const std::string& name);

/// A picture with a face in it. `points` are in the picture's pixels and absent if no face was found.
struct Portrait {
  Picture picture;
  std::optional<Landmarks> points;

  bool operator==(const Portrait&) const = default;
  [[nodiscard]] bool usable(Framing framing) const { return points || framing == Framing::as_is; }
};

/// Portraits and who is in each: a label from 0 to people - 1, or -1 for someone who is not among them.
struct Gallery {
  std::vector<Portrait> faces;
  std::vector<int> labels;

  bool operator==(const Gallery&) const = default;
  void add(Portrait face, int label);
  [[nodiscard]] Gallery subset(std::span<const int> indexes) const;
};

/// The picture that a method wants of each face.
struct Frame {
  int width = 64;
  int height = 80;
  float eye_distance = 28;  ///< when aligned, in pixels
  float eye_line = 28;      ///< when aligned, the eyes' row
  /// Under as-is, photos keep their own size up to this long side. At 0 they are resized to width x height.
  int own_size_limit = 256;

  bool operator==(const Frame&) const = default;
};

/// A face in a method's frame.
struct Framed {
  Image image;
  Landmarks points;  ///< fixed positions if the portrait has none
};

/// `wanted`, with the size that as-is gives these faces: their commonest.
[[nodiscard]] Frame frame_for(Frame wanted, Framing framing, std::span<const Portrait> faces);

/// The map from a portrait's pixels to the frame's. A portrait without points is resized whole.
[[nodiscard]] Transform placement(const Portrait& face, const Frame& frame, Framing framing);

[[nodiscard]] Framed put_in_frame(const Portrait& face, const Frame& frame, Framing framing);
[[nodiscard]] std::vector<Framed> put_in_frame(std::span<const Portrait> faces, const Frame& frame, Framing framing);

/// The indexes of each label's faces, for labels from 0 to the greatest.
[[nodiscard]] std::vector<std::vector<int>> group_by_label(std::span<const int> labels);

/// How many faces the label with the most has.
[[nodiscard]] int most_photos(std::span<const int> labels);

/// A few faces of each person in `background` who is not in `data`, even resized or saved again.
[[nodiscard]] Gallery without_people_in(const Gallery& background, std::span<const Portrait> data);

}  // namespace facespace
