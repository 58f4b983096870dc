#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace facespace::cli {

/// What the build makes and the program carries.
struct Resources {
  BlobView face_model;
  BlobView sample;  ///< as `pack` writes it
};

/// Runs one command line, without the program's name. Gives the exit status.
int run(const std::vector<std::string>& words, const Resources& resources, std::ostream& out, std::ostream& errors);

}  // namespace facespace::cli
