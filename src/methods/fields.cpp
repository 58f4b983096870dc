#include "methods/fields.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "methods/drawing.hpp"
#include "methods/elastic.hpp"
#include "methods/mask_learning.hpp"

namespace facespace {
namespace {

constexpr std::array kPointNames{"left eye", "right eye", "nose", "mouth left", "mouth right"};

/// The latest result of a computation, for those whose results are too large or too many to keep them all.
template <class Result>
Result& latest(const Training& training, const std::string& name, const std::string& key, const auto& compute) {
  auto& slot = training.remember(name, [] { return std::optional<std::pair<std::string, Result>>(); });
  if (!slot || slot->first != key) slot.emplace(key, compute());
  return slot->second;
}

std::string key_of(const Options& options, std::initializer_list<const char*> keys) {
  std::string key;
  for (const char* name : keys) key += options.text(name) + " ";
  return key;
}

Spectrum batch_spectrum(const Training& training, const Options& options, const Progress& progress) {
  const int side = options.whole("patch");
  if (options.whole("masks") > side * side) {
    throw UsageError("A patch of " + by({side, side}) + " has only " + counted(1LL * side * side, "mask") + ".");
  }
  return latest<Spectrum>(training, "masks", key_of(options, {"patch", "samples", "seed", "masks"}), [&] {
    const auto& covariance =
        latest<Eigen::MatrixXd>(training, "patches", key_of(options, {"patch", "samples", "seed"}), [&] {
          return covariance_of(patches_of(training, side, options.whole("seed")).next(options.whole("samples")),
                               progress);
        });
    return decompose(covariance, options.whole("masks"));
  });
}

/// A network part-way through learning, and its angles to the batch masks so far.
struct Run {
  HebbianNetwork network;
  Series to_twins{"To its own batch mask", {}};
  Series to_subspace{"To the space of the batch masks", {}};
};

/// Goes on from the last run where that gives what a fresh start would.
Run run_network(const Training& training, const Options& options, const Spectrum& batch, const Progress& progress) {
  const int seed = options.whole("seed");
  const int steps = options.whole("steps");
  const auto start = [&] {
    return Run{{patches_of(training, options.whole("patch"), seed), options.whole("masks"),
                options.text("learning") == "nonlinear", seed}};
  };
  Run& run =
      latest<Run>(training, "network", key_of(options, {"patch", "samples", "seed", "masks", "learning"}), start);
  if (run.network.steps() > steps) run = start();
  const auto measure = [&](Run& measured) {
    const Matrix masks = measured.network.masks().weights;
    const auto time = static_cast<float>(measured.network.steps());
    measured.to_twins.points.push_back({time, angle_to_twins(masks, batch.vectors)});
    measured.to_subspace.points.push_back({time, angle_to_subspace(masks, batch.vectors)});
  };
  for (int step = run.network.steps(); step < steps; ++step) {
    if (step % (step < 100 ? 2 : 20) == 0) measure(run);
    run.network.step();
    progress(static_cast<float>(step) / static_cast<float>(steps));
  }
  Run result = run;
  measure(result);
  return result;
}

class Fields final : public Model {
 public:
  Fields(SharedTraining training, const Options& options, const Progress& progress)
      : training_(std::move(training)),
        seed_(options.whole("seed")),
        samples_(options.whole("samples")),
        batch_(batch_spectrum(*training_, options, progress.part(0, 0.4F))),
        masks_{options.whole("patch"), batch_.vectors} {
    const std::string& learning = options.text("learning");
    if (learning == "gabor") {
      masks_ = gabor_bank(masks_.side, masks_.size());
    } else if (learning != "batch") {
      const Run run = run_network(*training_, options, batch_, progress.part(0.4F, 1));
      masks_ = run.network.masks();
      angles_ = {run.to_twins, run.to_subspace};
    }
    if (options.text("matching") == "elastic") {
      graphs_.emplace(training_->faces, masks_);
    } else {
      neighbours_.emplace(features(training_->faces), training_->labels);
    }
  }

  [[nodiscard]] std::vector<int> dimensions() const override {
    return {graphs_ ? ElasticGraphs::kNodes : count(kPointNames), masks_.size()};
  }

  [[nodiscard]] std::vector<Ranking> rank(std::span<const Framed> faces) const override {
    if (neighbours_) return neighbours_->rank(features(faces));
    std::vector<Ranking> rankings(faces.size());
    parallel_for(count(faces), [&](int i) {
      if (!graphs_) return;
      const Vector distances = graphs_->distances(faces[i]);
      rankings[i] = rank_by_nearest({distances.data(), training_->labels.size()}, training_->labels);
    });
    return rankings;
  }

  [[nodiscard]] std::vector<Figure> figures(const Framed& face, const Focus& focus) const override {
    const int mask = std::clamp(focus.mask, 0, masks_.size() - 1);
    const int photo = rank({&face, 1}).front().front().photo;
    // Pointing at a pixel changes neither the face nor the masks, and so not the maps.
    const BlobView weights(reinterpret_cast<const std::uint8_t*>(masks_.weights.data()),
                           masks_.weights.size() * sizeof(float));
    const Grid& maps = latest<Grid>(*training_, "maps", std::to_string(hash(face.image.pixels, hash(weights))),
                                    [&] { return feature_maps(face); });
    std::vector<Figure> figures{
        {"masks", "The masks", "Each mask answers to one pattern of light and dark. The strongest comes first.",
         Grid{signed_tiles(masks_.weights, masks_.side), 8}},
        {"twins", "Their contrast-reversed twins",
         "An eigenvector's sign is arbitrary, so each mask has a twin, as in the paper's Fig. 1(b).",
         Grid{signed_tiles(-masks_.weights, masks_.side), 8}},
        {"maps", "Feature maps of the chosen face", "The face convolved with each mask (Eq. 1).", maps},
        {"map", "Feature map " + std::to_string(mask + 1),
         "The face, the mask and their convolution, with the salient points marked, as in Fig. 2.",
         one_map(face, focus, maps.tiles[mask], mask)},
        arithmetic(face, focus, mask),
        {"match", "The chosen face and its best match",
         graphs_ ? "Each node of the grid has moved to where it best fits the match, at a cost."
                 : "Only the responses at these five points are compared (Eq. 3).",
         pair(face, photo)},
        {"responses", "Their responses at each point",
         "Each point has one response for each mask. Like faces give like curves.",
         responses(face, training_->faces[photo])},
        {"patches", "Where patches are drawn",
         "The first few of " + grouped(samples_) + " patches, at random places in the training faces.", sites()},
        {"eigenvalues", "How fast the eigenvalues fall",
         "The first " + counted(masks_.size(), "batch mask") + " hold " + percent(batch_.share_in(masks_.size())) +
             " of the patches' variance.",
         Plot{"Mask", "Eigenvalue", {eigenvalues("Eigenvalue", batch_)}, {}, false, true}},
    };
    if (!angles_.empty()) {
      figures.push_back(
          {"learning", "Learning on line",
           "The masks lie " + fixed(angles_[1].points.back().y, 1) + "° from the space of the batch masks, on average.",
           Plot{"Steps of " + std::to_string(HebbianNetwork::kPatchesPerStep) + " patches", "Mean angle (°)",
                angles_}});
    }
    return figures;
  }

 private:
  [[nodiscard]] Matrix features(std::span<const Framed> faces) const {
    Matrix result(masks_.size() * count(kPointNames), count(faces));
    parallel_for(count(faces),
                 [&](int i) { result.col(i) = responses_at(faces[i].image, faces[i].points, masks_).reshaped(); });
    return result;
  }

  static Tile marked(Tile tile, const Framed& face) {
    tile.marks.assign(face.points.begin(), face.points.end());
    return tile;
  }

  static Point pixel_in(const Framed& face, const Focus& focus) {
    const Point at = focus.pixel.value_or(face.points[0]);
    const Point last = face.image.centre() * 2;
    return {std::round(std::clamp(at.x, 0.0F, last.x)), std::round(std::clamp(at.y, 0.0F, last.y))};
  }

  [[nodiscard]] std::vector<Point> outline(Point corner) const {
    const auto side = static_cast<float>(masks_.side);
    const Point a = corner - Point{0.5F, 0.5F};
    const Point b = a + Point{side, 0};
    const Point c = a + Point{side, side};
    const Point d = a + Point{0, side};
    return {a, b, b, c, c, d, d, a};
  }

  [[nodiscard]] Grid feature_maps(const Framed& face) const {
    Grid grid{{}, 8};
    for (const Plane& map : convolve(to_plane(face.image), masks_)) {
      grid.tiles.push_back(signed_tile(map, std::to_string(grid.tiles.size() + 1)));
    }
    return grid;
  }

  [[nodiscard]] Grid one_map(const Framed& face, const Focus& focus, Tile map, int mask) const {
    const int before = masks_.side - 1 - masks_.side / 2;
    Tile original = photo_tile(face.image, "The face");
    original.lines = map.lines = outline(pixel_in(face, focus) - Point{1, 1} * static_cast<float>(before));
    map.label = "Their convolution";
    return {{original, signed_tile(masks_.plane(mask), "Mask " + std::to_string(mask + 1)), marked(map, face)}, 3};
  }

  [[nodiscard]] Figure arithmetic(const Framed& face, const Focus& focus, int mask) const {
    const Point at = pixel_in(face, focus);
    const Plane patch =
        to_plane(window_at(face.image, static_cast<int>(at.x), static_cast<int>(at.y), masks_.side), masks_.side)
            .reverse();
    const Plane turned = masks_.plane(mask).reverse();
    const Plane products = patch.cwiseProduct(turned);
    const std::string sum = fixed(products.sum(), 1);
    return {"arithmetic", "One pixel of that map",
            "At x = " + compact(at.x) + ", y = " + compact(at.y) + ", the " + grouped(products.size()) +
                " products add up to " + sum + ". Convolution turns the mask half round.",
            Grid{{photo_tile(patch, "The patch"), signed_tile(turned, "× the mask, turned"),
                  signed_tile(products, "= products, sum " + sum)},
                 3}};
  }

  [[nodiscard]] Grid pair(const Framed& face, int photo) const {
    const Framed& match = training_->faces[photo];
    Grid grid{{marked(photo_tile(face.image, "Chosen"), face), marked(photo_tile(match.image, "Best match"), match)},
              2};
    if (graphs_) {
      grid.tiles[0].lines = ElasticGraphs::mesh(graphs_->settle(face, photo));
      grid.tiles[1].lines = ElasticGraphs::mesh(ElasticGraphs::nodes(match));
    }
    return grid;
  }

  [[nodiscard]] Plot responses(const Framed& face, const Framed& match) const {
    // The first mask's response is mostly brightness, and would flatten the rest on a linear scale.
    const auto curve = [&](const char* name, const Framed& of) {
      const Vector values = features({&of, 1});
      return numbered(name, values.array().sign() * values.array().abs().sqrt());
    };
    Plot plot{"Masks, point by point", "Signed root of response", {curve("Chosen", face), curve("Best match", match)}};
    for (int point = 0; point < count(kPointNames); ++point) {
      plot.rules.push_back({static_cast<float>(point * masks_.size() + 1), kPointNames[point]});
    }
    return plot;
  }

  [[nodiscard]] Grid sites() const {
    constexpr int kFaces = 4;
    constexpr std::size_t kEnds = std::size_t{8} * 6;
    const int shown = std::min(kFaces, count(training_->faces));
    const int stride = count(training_->faces) / shown;
    Grid grid{{}, kFaces};
    for (int i = 0; i < shown * stride; i += stride) grid.tiles.push_back(photo_tile(training_->faces[i].image));
    PatchStream patches = patches_of(*training_, masks_.side, seed_);
    for (int i = 0; i < samples_; ++i) {
      const Site site = patches.next_site();
      if (site.picture % stride != 0 || site.picture / stride >= shown) continue;
      std::vector<Point>& lines = grid.tiles[site.picture / stride].lines;
      if (lines.size() < kEnds)
        std::ranges::copy(outline({static_cast<float>(site.x), static_cast<float>(site.y)}), std::back_inserter(lines));
    }
    return grid;
  }

  SharedTraining training_;
  int seed_;
  int samples_;
  Spectrum batch_;
  Masks masks_;
  std::vector<Series> angles_;
  std::optional<Neighbours> neighbours_;
  std::optional<ElasticGraphs> graphs_;
};

}  // namespace

Method fields_method() {
  using Kind = Parameter::Kind;
  return {
      .info =
          {"fields",
           "Receptive fields",
           "King and Xu, 1995",
           {
               {"learning", "Learning", Kind::choice, "batch", 0, 0, {"batch", "hebbian", "nonlinear", "gabor"}},
               {"steps", "Learning steps", Kind::whole, "1500", 0, 10000, {}, {}, {"learning", "hebbian", "nonlinear"}},
               {"matching", "Matching", Kind::choice, "paper", 0, 0, {"paper", "elastic"}},
               {"masks", "Masks", Kind::whole, "32", 1, 64},
               {"patch", "Patch size", Kind::whole, "32", 3, 64},
               {"samples", "Patches", Kind::whole, "10000", 100, 100000},
               {"seed", "Seed", Kind::whole, "1", 0, 999999999},
           },
           false,
           true},
      .frame = {128, 128, 56, 40, 0},
      .fit = construct<Fields>};
}

}  // namespace facespace
