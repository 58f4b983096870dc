// A project as JSON and named pictures. docs/project-file.md describes the format.
// A project file holds one manifest. Browser storage holds the same manifest with its faces in pages, so that
// an edit rewrites little and no step of saving takes long.
#pragma once

#include <set>

#include "project/project.hpp"

namespace facespace {

inline constexpr int kFormatVersion = 1;

/// Sixteen hexadecimal digits, from the picture's contents.
[[nodiscard]] std::string picture_name(const Picture& picture);

[[nodiscard]] std::string write_manifest(const Project& project);

/// Throws InputError if the manifest is damaged or newer than this release.
[[nodiscard]] Project read_manifest(std::string_view json,
                                    const std::function<Picture(const std::string&)>& picture_named);

struct Record {
  std::string key;
  Blob value;
};

/// Turns a changing project into records for browser storage, a little at a time.
class Recorder {
 public:
  struct Step {
    std::vector<Record> records;
    /// Set once the records end with the root: every key that the project still needs.
    std::optional<std::vector<std::string>> keep;
  };

  /// The next records that `project` needs and that were not given before. Call until `keep` is set.
  Step step(const Project& project);

 private:
  struct Page {
    std::vector<SharedFace> faces;
    std::string key;
  };
  std::vector<Page> pages_;
  std::set<std::string> written_;
};

/// Puts a Recorder's records together again. They may come in any order.
class Restorer {
 public:
  /// Throws InputError for a damaged record.
  void add(const std::string& key, BlobView value);
  /// Throws as `read_manifest` does.
  [[nodiscard]] Project finish() const;

 private:
  std::map<std::string, Picture> pictures_;
  std::map<std::string, std::string> texts_;
};

}  // namespace facespace
