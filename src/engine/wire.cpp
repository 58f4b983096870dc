#include "engine/wire.hpp"

#include <algorithm>
#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <istream>
#include <numeric>
#include <ostream>

namespace facespace {
namespace {

/// Streams on bytes in place. The standard string streams would copy each frame twice more.
struct Sink : std::streambuf {
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    const auto* first = reinterpret_cast<const std::uint8_t*>(data);
    bytes.insert(bytes.end(), first, first + size);
    return size;
  }

  Blob bytes;
  std::ostream stream{this};
};

struct Source : std::streambuf {
  explicit Source(BlobView bytes) : rest(bytes) {}

  std::streamsize xsgetn(char* data, std::streamsize wanted) override {
    const std::size_t size = std::min(static_cast<std::size_t>(wanted), rest.size());
    std::copy_n(rest.data(), size, reinterpret_cast<std::uint8_t*>(data));
    rest = rest.subspan(size);
    return static_cast<std::streamsize>(size);
  }

  BlobView rest;
  std::istream stream{this};
};

/// Notes the pictures that a message names.
struct Writer : Sink, cereal::BinaryOutputArchive {
  Writer() : BinaryOutputArchive(stream) {}

  std::vector<Picture> named;
};

struct Reader : Source, cereal::BinaryInputArchive {
  Reader(BlobView bytes, const Pictures& known) : Source(bytes), BinaryInputArchive(stream), pictures(known) {}

  const Pictures& pictures;
};

}  // namespace

// cereal finds the functions below by argument-dependent lookup, which does not look into unnamed namespaces.
// NOLINTBEGIN(misc-use-anonymous-namespace)

// The structured binding stops compiling when a type gains a field that is not listed.
#define FIELDS(Type, ...)                             \
  static void serialize(auto& archive, Type& value) { \
    auto& [__VA_ARGS__] = value;                      \
    archive(__VA_ARGS__);                             \
  }

static void save(cereal::BinaryOutputArchive& archive, const Picture& picture) {
  archive(picture.id());
  if (picture) static_cast<Writer&>(archive).named.push_back(picture);
}

static void load(cereal::BinaryInputArchive& archive, Picture& picture) {
  std::uint64_t id = 0;
  archive(id);
  picture = id == 0 ? Picture() : static_cast<Reader&>(archive).pictures.at(id);
}

static void save(cereal::BinaryOutputArchive& archive, const SharedFace& face);
static void load(cereal::BinaryInputArchive& archive, SharedFace& face);

FIELDS(Point, x, y)
FIELDS(Transform, across, down, origin)
FIELDS(Image, width, height, pixels)
FIELDS(ColourImage, width, height, pixels)
FIELDS(Portrait, picture, points)
FIELDS(Gallery, faces, labels)
FIELDS(Tile, picture, scale, label, marks, lines)
FIELDS(Grid, tiles, columns)
FIELDS(Series, name, points, style)
FIELDS(Rule, x, label)
FIELDS(Plot, x_label, y_label, series, rules, log_x, log_y)
FIELDS(Scatter, x_label, y_label, points, chosen)
FIELDS(Table, header, rows)
FIELDS(Figure, id, title, caption, body)
FIELDS(Parameter, key, label, kind, fallback, low, high, choices, overrides, when)
FIELDS(MethodInfo, id, title, citation, parameters, linear, uses_points)
FIELDS(Reading, now, high)
FIELDS(Match, person, photo, score, distance)
FIELDS(Calibration, genuine, impostor, threshold, spread)
FIELDS(Focus, walk, mask, pixel, points, rough)
FIELDS(Split, kind, photos, repeats, seed)
FIELDS(Answer, face, truth, guess, nearest, rank, named)
FIELDS(Report, method, dimensions, people, train, answers, leaked, strangers, strangers_named, train_ms, test_ms)
FIELDS(Face, id, person, role, file, photo, crop, crop_to_photo, points, in_group, sample)
FIELDS(Person, id, name, key)
FIELDS(Project, people, faces, framing, framing_chosen, method, settings, last_id)
FIELDS(InputFile, path, handle, size, named_outright)
FIELDS(Item, file, entry, path, person)
FIELDS(Skipped, file, reason)
FIELDS(Contents, photos, projects, waiting_lists, lessons, skipped)
FIELDS(Data, framing, gallery, held_out, background)
FIELDS(Choice, method, settings)
FIELDS(Distortion, light, shift, rotation, noise, occlusion)
FIELDS(Catalogue, methods)
FIELDS(Found, width, height, points, faces)
FIELDS(File, bytes)
FIELDS(Inspection, rankings, figures, seen, readings, dimensions, calibration, train_ms)
FIELDS(Figures, figures)
FIELDS(Failure, kind, message)
FIELDS(Working, done)

static void save(cereal::BinaryOutputArchive& archive, const SharedFace& face) { archive(*face); }

static void load(cereal::BinaryInputArchive& archive, SharedFace& face) {
  auto loaded = std::make_shared<Face>();
  archive(*loaded);
  face = std::move(loaded);
}

namespace ask {

static void serialize(auto& /*archive*/, Methods& /*value*/) {}
FIELDS(Survey, files)
FIELDS(Read, item, search)
FIELDS(Follow, frame, last, number)
FIELDS(Open, file)
FIELDS(Save, project)
FIELDS(Inspect, data, choice, faces, figures, calibrate, focus, distortion)
FIELDS(Evaluate, data, choice, split, strangers, strictness)
FIELDS(Chart, data, choice, split)
FIELDS(Reproduce, data)
FIELDS(Export, data, choice, names)
FIELDS(EncodePng, image)

}  // namespace ask

// NOLINTEND(misc-use-anonymous-namespace)

template <class Message>
void Sender<Message>::push(const Numbered<Message>& message) {
  constexpr std::size_t kFrameBytes = 1'000'000;
  Writer writer;
  writer(message.id, message.message);

  Frame* frame = &queue_.emplace_back();
  std::erase_if(sent_, [&](const auto& picture) {
    const bool gone = picture.second.expired();
    if (gone) frame->forget.push_back(picture.first);
    return gone;
  });
  std::size_t bytes = 0;
  for (const Picture& picture : writer.named) {
    if (!sent_.try_emplace(picture.id(), picture.watch()).second) continue;
    if (bytes > kFrameBytes) {
      frame = &queue_.emplace_back();
      bytes = 0;
    }
    frame->pictures.push_back(picture);
    bytes += picture->pixels.size();
  }
  frame->message = std::move(writer.bytes);
}

template <class Message>
std::optional<Blob> Sender<Message>::next() {
  if (queue_.empty()) return std::nullopt;
  const Frame frame = std::move(queue_.front());
  queue_.pop_front();
  Writer writer;
  writer.bytes.reserve(std::transform_reduce(frame.pictures.begin(), frame.pictures.end(), frame.message.size() + 64,
                                             std::plus(),
                                             [](const Picture& picture) { return picture->pixels.size() + 16; }));
  writer(frame.forget, static_cast<int>(frame.pictures.size()));
  for (const Picture& picture : frame.pictures) writer(*picture);
  writer(!frame.message.empty(), cereal::binary_data(frame.message.data(), frame.message.size()));
  return std::move(writer.bytes);
}

template <class Message>
std::optional<Numbered<Message>> Receiver<Message>::accept(BlobView frame) {
  Reader reader(frame, pictures_);
  std::vector<std::uint64_t> forget;
  int arriving = 0;
  reader(forget, arriving);
  for (const std::uint64_t id : forget) pictures_.erase(id);
  for (int i = 0; i < arriving; ++i) {
    Image image;
    reader(image);
    const Picture picture(std::move(image));
    pictures_.try_emplace(picture.id(), picture);
  }
  bool complete = false;
  reader(complete);
  if (!complete) return std::nullopt;
  Numbered<Message> message;
  reader(message.id, message.message);
  return message;
}

Blob pack(const Project& project) {
  Writer body;
  body(project);
  std::map<std::uint64_t, Image> residuals;
  for (const Picture& picture : body.named) residuals[picture.id()] = to_residuals(*picture);
  Writer writer;
  writer(static_cast<int>(residuals.size()));
  for (const auto& [id, image] : residuals) writer(image);
  writer(cereal::binary_data(body.bytes.data(), body.bytes.size()));
  return std::move(writer.bytes);
}

Project unpack(BlobView packed) {
  Pictures pictures;
  Reader reader(packed, pictures);
  int total = 0;
  reader(total);
  for (int i = 0; i < total; ++i) {
    Image residuals;
    reader(residuals);
    const Picture picture(from_residuals(std::move(residuals)));
    pictures[picture.id()] = picture;
  }
  Project project;
  reader(project);
  return project;
}

template class Sender<Request>;
template class Sender<Reply>;
template class Receiver<Request>;
template class Receiver<Reply>;

}  // namespace facespace
