// A .facespace file: a zip of manifest.json and the pictures as PNG.
#pragma once

#include "intake/zip.hpp"
#include "project/project.hpp"

namespace facespace {

[[nodiscard]] bool is_project(const ZipReader& archive);
[[nodiscard]] Blob save_project(const Project& project);
/// Throws InputError if the file is damaged or newer than this release.
[[nodiscard]] Project open_project(const InputFile& file, const Host& host);

}  // namespace facespace
