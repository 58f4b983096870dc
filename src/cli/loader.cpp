#include "cli/loader.hpp"

#include "core/text.hpp"

namespace facespace::cli {

Project Loader::load(const std::filesystem::path& data, Search search, bool names_needed) {
  Contents contents = call(engine_, ask::Survey{files_at(data)});
  const std::filesystem::path root = std::filesystem::is_directory(data) ? data : data.parent_path();
  const auto shown = [&](const std::string& path) { return (root / path).lexically_normal().generic_string(); };
  for (const Skipped& file : contents.skipped) skipped.push_back({shown(file.file), file.reason});

  Project project;
  for (const InputFile& file : contents.projects) {
    try {
      Project opened = call(engine_, ask::Open{file});
      if (project.faces.empty()) {
        project = std::move(opened);
      } else {
        project.merge(opened);
      }
    } catch (const InputError& error) {
      skipped.push_back({shown(file.path), error.what()});
    }
  }
  std::vector<Item> items;
  for (Item& item : contents.photos) {
    item.path = shown(item.path);
    if (names_needed && item.person.empty()) {
      skipped.push_back(
          {item.path,
           "Nothing says who this is. Put it in a folder of the person's name, or name the file after them."});
    } else {
      items.push_back(std::move(item));
    }
  }
  auto found = read(items, search);
  for (int i = 0; i < count(items); ++i) {
    if (auto& photo = found[i]) {
      Face& face = photo->faces.front();
      face.person = project.enrol(items[i].person);
      face.file = items[i].path;
      project.add(std::move(face));
    }
  }
  if (project.faces.empty()) {
    throw InputError("There are no usable photos in " + data.string() + "." +
                     (skipped.empty() ? "" : " " + skipped.back().file + ": " + skipped.back().reason));
  }
  return project;
}

std::vector<std::optional<Found>> Loader::read(const std::vector<Item>& items, Search search) {
  std::vector<Reply> replies(items.size());
  parallel_for(count(items), [&](int i) { replies[i] = engine_.handle(ask::Read{items[i], search}); });
  std::vector<std::optional<Found>> found(items.size());
  for (int i = 0; i < count(items); ++i) {
    if (const auto* failure = std::get_if<Failure>(&replies[i])) {
      skipped.push_back({items[i].path, failure->message});
    } else {
      found[i] = std::get<Found>(std::move(replies[i]));
    }
  }
  return found;
}

}  // namespace facespace::cli
