#pragma once

#include <cstdint>
#include <memory>

#include "core/gallery.hpp"

namespace facespace {

/// Unique among a project's people and faces. Zero is nobody.
using Id = int;

enum class Role : std::uint8_t {
  training,
  held_out,  ///< named, but kept unseen to test on
  question,  ///< only asked about
};

/// What is kept of one face. The full photo is let go, so the size of this does not depend on it.
struct Face {
  Id id = 0;
  Id person = 0;
  Role role = Role::training;
  std::string file;
  Picture photo;  ///< a small copy of the whole photo
  Picture crop;   ///< the face, not aligned, with a wide margin; the same as `photo` if that is small or shows no face
  Transform crop_to_photo;
  std::optional<Landmarks> points;  ///< in the crop; absent if no face was found
  bool in_group = false;            ///< other faces were taken from the same photo
  bool sample = false;

  bool operator==(const Face&) const = default;

  /// As-is means the whole photo, unless that is a group's.
  [[nodiscard]] Portrait portrait(Framing framing) const;
  [[nodiscard]] bool usable(Framing framing) const { return Portrait{{}, points}.usable(framing); }
  /// Puts the points at a place in the whole photo. If the crop does not reach there, the photo takes its place.
  void mark(const Landmarks& in_photo);
};

/// Faces are replaced, never changed, so that undo and storage can share them.
using SharedFace = std::shared_ptr<const Face>;

/// The faces at `found` in a photo, or one face without points if there are none.
[[nodiscard]] std::vector<Face> cut_out(const Image& photo, std::span<const Landmarks> found, const std::string& file);

/// One face of a camera frame. Its crop serves as its photo, so that nobody else in view is kept.
[[nodiscard]] Face cut_out_alone(const Image& frame, const Landmarks& points);

}  // namespace facespace
