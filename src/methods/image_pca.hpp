// 2DPCA, (2D)^2PCA and IPCA as recognisers: the nearest feature matrix wins (Wen and Shi, Eq. 15).
#pragma once

#include "methods/image_basis.hpp"

namespace facespace {

[[nodiscard]] Method image_pca_method(ImageVariant variant);

}  // namespace facespace
