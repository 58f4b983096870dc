#include "methods/image_basis.hpp"

#include "core/text.hpp"

namespace facespace {
namespace {

Covariance solved(Eigen::MatrixXd matrix) {
  Spectrum spectrum = decompose(matrix);
  return {std::move(matrix), std::move(spectrum)};
}

/// 1/L sum (X - mean)'(X - mean), where X is `orient` of each picture's transpose.
Covariance picture_covariance(const Training& training, const Eigen::MatrixXd& mean, const auto& orient) {
  const int pictures = count(training.faces);
  const Eigen::Index height = mean.rows();
  Bytes stacked(height * pictures, mean.cols());
  parallel_for(pictures,
               [&](int i) { stacked.middleRows(i * height, height) = orient(transposed(training.faces[i].image)); });
  return solved(byte_products<double>(stacked, stacked) / pictures - mean.transpose().lazyProduct(mean));
}

/// In double precision, since the covariances subtract its square from much larger sums.
const Eigen::MatrixXd& exact_mean(const Training& training) {
  return training.remember("exact mean", [&] {
    return Eigen::MatrixXd(
        mean_column(stack(training.faces)).reshaped(training.frame.width, training.frame.height).transpose());
  });
}

Covariance projected_covariance(const Training& training, const ImageBasis& basis) {
  const int d = columns(basis.U);
  const int pictures = count(training.faces);
  const Matrix projected_mean = basis.mean * basis.U;
  const int parts = 4;
  std::vector<Eigen::MatrixXd> sums(parts);
  parallel_for(parts, [&](int part) {
    const int first = pictures * part / parts;
    const int size = pictures * (part + 1) / parts - first;
    Matrix centred(rows(basis.mean), d * size);
    for (int i = 0; i < size; ++i) {
      centred.middleCols(Eigen::Index{i} * d, d) =
          basis.project(training.faces[first + i].image).transpose() - projected_mean;
    }
    Matrix sum = Matrix::Zero(centred.rows(), centred.rows());
    if (size > 0) sum.selfadjointView<Eigen::Lower>().rankUpdate(centred);
    sums[part] = Matrix(sum.selfadjointView<Eigen::Lower>()).cast<double>();
  });
  for (int part = 1; part < parts; ++part) sums[0] += sums[part];
  return solved(sums[0] / pictures);
}

Matrix leading(const Covariance& covariance, Truncation keep) {
  return covariance.spectrum.vectors.leftCols(covariance.spectrum.size_for(keep));
}

/// The picture's transpose in floats.
Matrix levels(const Image& picture) {
  Matrix result(picture.width, picture.height);
  std::ranges::copy(picture.pixels, result.data());
  return result;
}

}  // namespace

ImageBasis::ImageBasis(const Training& training, ImageVariant variant, Truncation keep_d, Truncation keep_h)
    : mean(training.remember("mean", [&] { return Plane(exact_mean(training).cast<float>()); })),
      C(&training.remember("C",
                           [&] {
                             return picture_covariance(training, exact_mean(training),
                                                       [](const auto& x) { return x.transpose(); });
                           })),
      U(leading(*C, keep_d)) {
  if (variant == ImageVariant::both_ways) {
    D = &training.remember("D", [&] {
      return picture_covariance(training, exact_mean(training).transpose(), [](const auto& x) { return x; });
    });
  } else if (variant == ImageVariant::projected) {
    D = &training.remember("D " + std::to_string(U.cols()), [&] { return projected_covariance(training, *this); });
  }
  if (D != nullptr) V = leading(*D, keep_h);
}

Matrix ImageBasis::project(const Image& picture) const { return U.transpose() * levels(picture); }

Matrix ImageBasis::features(std::span<const Framed> faces) const {
  Matrix result(coefficients(), count(faces));
  parallel_for(count(faces), [&](int i) {
    Matrix centred = levels(faces[i].image);
    centred -= mean.transpose();
    auto Q = Matrix::Map(result.col(i).data(), U.cols(), coefficients() / U.cols());
    if (D != nullptr) {
      Q.noalias() = U.transpose() * (centred * V);
    } else {
      Q.noalias() = U.transpose() * centred;
    }
  });
  return result;
}

Plane ImageBasis::rebuild(const Image& picture) const {
  Matrix kept = project(picture);
  if (D != nullptr) kept = Matrix(kept * V) * V.transpose();
  return Matrix(U * kept).transpose();
}

}  // namespace facespace
