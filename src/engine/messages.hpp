// Everything that the page and the command line can ask of the engine, and its replies.
// A request carries all that its reply depends on, so any engine can answer it, even one just started.
#pragma once

#include <variant>

#include "core/figure.hpp"
#include "core/ranking.hpp"
#include "core/split.hpp"
#include "project/input.hpp"
#include "project/project.hpp"

namespace facespace {

/// Faces to work on. Replies point into `gallery` by index and label.
struct Data {
  Framing framing = Framing::aligned;
  Gallery gallery;
  std::vector<int> held_out;
  Gallery background;  ///< the sample faces; the engine leaves out any people who are in the gallery

  bool operator==(const Data&) const = default;
};

struct Choice {
  std::string method;
  Settings settings;

  bool operator==(const Choice&) const = default;
};

/// Ways of spoiling a photo after its face was found. All are 0 for none.
struct Distortion {
  float light = 0;      ///< from -1 (lit from the left) to 1
  float shift = 0;      ///< sideways, in eye distances
  float rotation = 0;   ///< in degrees
  float noise = 0;      ///< its standard deviation in grey levels
  float occlusion = 0;  ///< the share of the face that is covered, from the chin up

  bool operator==(const Distortion&) const = default;
};

struct Catalogue {
  std::vector<MethodInfo> methods;
};

struct Found {
  int width = 0;
  int height = 0;
  std::vector<Landmarks> points;  ///< in the upright photo's pixels
  std::vector<Face> faces;        ///< one for each of `points`; or one without points, if a photo shows none
};

struct File {
  Blob bytes;
};

struct Inspection {
  std::vector<Ranking> rankings;  ///< one for each face asked about
  std::vector<Figure> figures;
  Picture seen;  ///< the first face as the method saw it
  Readings readings;
  std::vector<int> dimensions;
  std::optional<Calibration> calibration;
  double train_ms = 0;
};

struct Figures {
  std::vector<Figure> figures;
};

struct Failure {
  enum class Kind : std::uint8_t { input, usage, memory };

  Kind kind = Kind::input;
  std::string message;
};

/// Sent ahead of the reply to long work.
struct Working {
  float done = 0;
};

namespace ask {

struct Methods {
  using Reply = Catalogue;
};

struct Survey {
  using Reply = Contents;
  std::vector<InputFile> files;
};

struct Read {
  using Reply = Found;
  Item item;
  Search search = Search::main_face;
};

/// The faces in a camera frame, the largest first.
struct Follow {
  using Reply = Found;
  Image frame;
  std::vector<Landmarks> last;
  int number = 0;
};

struct Open {
  using Reply = Project;
  InputFile file;
};

struct Save {
  using Reply = File;
  Project project;
};

/// Trains on the whole gallery, which must be usable in its framing, and ranks `faces`.
struct Inspect {
  using Reply = Inspection;
  Data data;
  Choice choice;
  std::vector<Portrait> faces;
  bool figures = false;  ///< of the first face
  bool calibrate = false;
  Focus focus;
  Distortion distortion;

  bool operator==(const Inspect&) const = default;
};

struct Evaluate {
  using Reply = Report;
  Data data;
  Choice choice;
  Split split;
  std::vector<Portrait> strangers;
  float strictness = kDefaultStrictness;

  bool operator==(const Evaluate&) const = default;
};

/// A method's figures that need test photos.
struct Chart {
  using Reply = Figures;
  Data data;
  Choice choice;
  Split split;

  bool operator==(const Chart&) const = default;
};

/// The papers' tables, under their own settings.
struct Reproduce {
  using Reply = Figures;
  Data data;
};

/// A linear method's mean, basis, features and labels as .npz.
struct Export {
  using Reply = File;
  Data data;
  Choice choice;
  std::vector<std::string> names;  ///< one for each label
};

struct EncodePng {
  using Reply = File;
  ColourImage image;
};

}  // namespace ask

using Request = std::variant<ask::Methods, ask::Survey, ask::Read, ask::Follow, ask::Open, ask::Save, ask::Inspect,
                             ask::Evaluate, ask::Chart, ask::Reproduce, ask::Export, ask::EncodePng>;
using Reply = std::variant<Failure, Working, Catalogue, Contents, Found, Project, File, Inspection, Report, Figures>;

/// The faces of `roster`, with those of `sample` as background.
[[nodiscard]] inline Data data_of(const Roster& roster, Framing framing, const Project& sample) {
  return {framing, roster.gallery, roster.held_out, sample.roster(framing).gallery};
}

/// Rates, sizes and times, one row for each report.
[[nodiscard]] Table comparison_table(const std::vector<Report>& reports, const std::vector<MethodInfo>& methods);

}  // namespace facespace
