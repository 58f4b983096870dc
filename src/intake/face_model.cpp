#include "intake/face_model.hpp"

#include <dlib/image_processing/frontal_face_detector.h>
#include <dlib/image_processing/shape_predictor.h>

#include <mutex>
#include <sstream>

#include "core/text.hpp"

namespace facespace {
namespace {

using Tree = dlib::impl::regression_tree;
using Offset = dlib::vector<float, 2>;
using Shape = dlib::matrix<float, 0, 1>;

void read(std::istream& in, auto&... parts) { (dlib::deserialize(parts, in), ...); }
void write(std::ostream& out, const auto&... parts) { (dlib::serialize(parts, out), ...); }

/// Steps from zero to a level's largest leaf. Hundreds of leaves are summed, so their rounding errors cancel.
constexpr float kSteps = 14;

/// One level of the cascade. Like goes with like, which is what lets gzip shrink it.
struct PackedLevel {
  std::vector<Offset> pixels;  ///< where the level looks, on the mean shape
  int trees = 0;
  float step = 0;                           ///< the size of one unit in `leaves`
  std::array<std::vector<char>, 5> splits;  ///< the low and high bytes of two pixels' indexes, and a threshold
  std::vector<char> leaves;
};

PackedLevel pack_level(const std::vector<Tree>& forest, std::vector<Offset> pixels) {
  PackedLevel level{std::move(pixels), count(forest)};
  for (const Tree& tree : forest) {
    for (const Shape& leaf : tree.leaf_values) level.step = std::max(level.step, dlib::max(dlib::abs(leaf)) / kSteps);
  }
  for (const Tree& tree : forest) {
    for (const auto& split : tree.splits) {
      // Differences of grey levels are whole numbers, so rounding a threshold down changes no decision.
      const std::array<long, 5> bytes{static_cast<long>(split.idx1), static_cast<long>(split.idx1 >> 8),
                                      static_cast<long>(split.idx2), static_cast<long>(split.idx2 >> 8),
                                      std::lround(std::floor(split.thresh))};
      for (int i = 0; i < count(bytes); ++i) level.splits[i].push_back(static_cast<char>(bytes[i]));
    }
    for (const Shape& leaf : tree.leaf_values) {
      for (const float value : leaf) level.leaves.push_back(static_cast<char>(std::lround(value / level.step)));
    }
  }
  return level;
}

std::vector<Tree> unpack_level(const PackedLevel& level, long shape_size) {
  std::vector<Tree> forest(level.trees);
  const char* leaf_value = level.leaves.data();
  std::size_t next = 0;
  const auto byte = [&](int plane) {
    return static_cast<unsigned long>(static_cast<std::uint8_t>(level.splits[plane][next]));
  };
  for (Tree& tree : forest) {
    tree.splits.resize(level.splits[0].size() / level.trees);
    for (auto& split : tree.splits) {
      split = {byte(0) | byte(1) << 8, byte(2) | byte(3) << 8, static_cast<float>(static_cast<std::int8_t>(byte(4)))};
      ++next;
    }
    tree.leaf_values.assign(tree.splits.size() + 1, Shape(shape_size));
    for (Shape& leaf : tree.leaf_values) {
      for (float& value : leaf) value = level.step * static_cast<float>(static_cast<std::int8_t>(*leaf_value++));
    }
  }
  return forest;
}

auto as_dlib(const Image& image) {
  dlib::array2d<std::uint8_t> copy(image.height, image.width);
  std::ranges::copy(image.pixels, &copy[0][0]);
  return copy;
}

}  // namespace

Blob pack_face_model(std::istream& landmarks) {
  int version = 0;
  Shape mean;
  std::vector<std::vector<Tree>> forests;
  std::vector<std::vector<unsigned long>> anchors;
  std::vector<std::vector<Offset>> offsets;
  read(landmarks, version, mean, forests, anchors, offsets);

  std::ostringstream out;
  // dlib's own copy of the detector is arithmetic-coded, and takes a third of a second to open.
  write(out, dlib::get_frontal_face_detector(), mean, count(forests));
  for (std::size_t i = 0; i < forests.size(); ++i) {
    for (std::size_t j = 0; j < offsets[i].size(); ++j) offsets[i][j] += dlib::impl::location(mean, anchors[i][j]);
    const PackedLevel level = pack_level(forests[i], offsets[i]);
    write(out, level.pixels, level.trees, level.step, level.splits, level.leaves);
  }
  const std::string bytes = out.str();
  return {bytes.begin(), bytes.end()};
}

struct FaceModel::Parts {
  dlib::frontal_face_detector detector;
  dlib::shape_predictor landmarks;
  // A detector keeps the features of its last picture, so each thread borrows a copy of its own.
  std::mutex mutex;
  std::vector<std::unique_ptr<dlib::frontal_face_detector>> spare;
};

FaceModel::FaceModel(BlobView packed) : parts_(std::make_unique<Parts>()) {
  std::istringstream in(std::string(packed.begin(), packed.end()));
  Shape mean;
  int levels = 0;
  read(in, parts_->detector, mean, levels);
  std::vector<std::vector<Tree>> forests;
  std::vector<std::vector<Offset>> pixels;
  for (int i = 0; i < levels; ++i) {
    PackedLevel level;
    read(in, level.pixels, level.trees, level.step, level.splits, level.leaves);
    forests.push_back(unpack_level(level, mean.size()));
    pixels.push_back(level.pixels);
  }
  parts_->landmarks = dlib::shape_predictor(mean, forests, pixels);
}

FaceModel::~FaceModel() = default;

std::vector<FaceModel::Detection> FaceModel::detect(const Image& image, float least_confidence) const {
  std::unique_lock lock(parts_->mutex);
  if (parts_->spare.empty()) parts_->spare.push_back(std::make_unique<dlib::frontal_face_detector>(parts_->detector));
  auto detector = std::move(parts_->spare.back());
  parts_->spare.pop_back();
  lock.unlock();
  std::vector<dlib::rect_detection> hits;
  (*detector)(as_dlib(image), hits, least_confidence);
  lock.lock();
  parts_->spare.push_back(std::move(detector));

  std::vector<Detection> detections;
  detections.reserve(hits.size());
  for (const auto& [confidence, filter, box] : hits) {
    detections.push_back({{static_cast<float>(box.left()), static_cast<float>(box.top()),
                           static_cast<float>(box.width() - 1), static_cast<float>(box.height() - 1)},
                          static_cast<float>(confidence)});
  }
  return detections;
}

std::array<Point, 3> FaceModel::locate(const Image& image, const Box& box) const {
  const dlib::rectangle place(std::lround(box.x), std::lround(box.y), std::lround(box.x + box.width),
                              std::lround(box.y + box.height));
  const auto shape = parts_->landmarks(as_dlib(image), place);
  const auto part = [&](int i) {
    return Point{static_cast<float>(shape.part(i).x()), static_cast<float>(shape.part(i).y())};
  };
  return {(part(2) + part(3)) * 0.5F, (part(0) + part(1)) * 0.5F, part(4)};
}

}  // namespace facespace
