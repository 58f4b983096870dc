// The camera's frames, the faces in them, and their names. A frame that arrives while the last is being
// searched is shown and dropped.
#pragma once

#include "ui/state/query.hpp"
#include "ui/state/video_frame.hpp"

namespace facespace::ui {

/// One face, followed from frame to frame.
struct Track {
  Landmarks points;  ///< in the frame
  SharedFace face;
  std::map<Id, float> strengths;  ///< each person's, averaged over recent frames
  Id person = 0;                  ///< 0 while unknown
  /// The faces of its last few frames, since names arrive a little after boxes.
  std::deque<std::uint64_t> recent;

  /// Adds one frame's match strengths. A name is taken up at `strictness`, and let go only well below it.
  void hear(const std::map<Id, float>& heard, float strictness);
};

class Camera {
 public:
  enum class State : std::uint8_t { off, starting, on, unavailable };

  explicit Camera(Workspace& work) : work_(work) {}

  void start();
  void stop();
  /// `problem` is empty if the camera is now on.
  void report(const std::string& problem);
  void take_frame(VideoFrame picture);
  /// Asks for the names of the faces in view. Call once a frame.
  void update();

  /// Adds `shots` varied photos of the nearest face, over the next few seconds, to the person called `name`.
  void shoot(int shots);
  [[nodiscard]] int shots_left() const { return shots_left_; }

  State state = State::off;
  std::string problem;
  Bitmap frame;
  int frame_number = 0;
  std::vector<Track> tracks;  ///< the largest first
  std::string name;

 private:
  void follow(Found found);
  void keep_if_different(const Face& face);

  Workspace& work_;
  Query<ask::Inspect> names_;
  std::vector<Portrait> heard_of_;
  bool searching_ = false;
  int searches_ = 0;
  int shots_left_ = 0;
  double last_shot_ = 0;
  std::vector<Face> shots_;
};

}  // namespace facespace::ui
