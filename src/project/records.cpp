#include "project/records.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "project/names.hpp"

namespace facespace {
namespace {

using Json = nlohmann::json;
using PictureNamed = std::function<Picture(const std::string&)>;

constexpr std::array kRoles{"training", "held-out", "question"};
constexpr const char* kRootKey = "root";
constexpr std::string_view kPictureKey = "picture-";
constexpr int kPageSize = 100;
/// The page copies and encrypts a step's records between two frames.
constexpr std::size_t kStepBytes = 1'100'000;

[[noreturn]] void damaged(const std::string& why) { throw InputError("The project is damaged: " + why + "."); }

std::string hexadecimal(std::uint64_t number) {
  std::string text(16, '0');
  for (int i = 15; i >= 0; --i, number >>= 4) text[i] = "0123456789abcdef"[number & 15];
  return text;
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json write_point(Point point) { return {point.x, point.y}; }

Point read_point(const Json& json) {
  const auto [x, y] = json.get<std::array<double, 2>>();
  if (std::abs(x) > 1e5 || std::abs(y) > 1e5) damaged("a point lies far outside its picture");
  return {static_cast<float>(x), static_cast<float>(y)};
}

int read_id(const Json& json) {
  if (!json.is_number_unsigned() || json.get<std::uint64_t>() > 1'000'000'000) damaged("an id is not a whole number");
  return json.get<int>();
}

Json write_faces(std::span<const SharedFace> faces) {
  Json list = Json::array();
  for (const SharedFace& face : faces) {
    const Transform& map = face->crop_to_photo;
    Json points;
    if (face->points) std::ranges::transform(*face->points, std::back_inserter(points), write_point);
    list.push_back({{"person", face->person},
                    {"role", kRoles[static_cast<int>(face->role)]},
                    {"file", face->file},
                    {"photo", picture_name(face->photo)},
                    {"crop", picture_name(face->crop)},
                    {"crop_scale", write_point({map.across.x, map.down.y})},
                    {"crop_origin", write_point(map.origin)},
                    {"points", points},
                    {"group", face->in_group},
                    {"sample", face->sample}});
  }
  return list;
}

Face read_face(const Json& json, const PictureNamed& picture_named) {
  const auto role = std::ranges::find(kRoles, json.at("role").get<std::string>()) - kRoles.begin();
  if (role == count(kRoles)) damaged("a face has an unknown role");
  const Point scale = read_point(json.at("crop_scale"));
  if (scale.x < 1e-3F || scale.y < 1e-3F) damaged("a crop has no size");
  Face face{.person = read_id(json.at("person")),
            .role = static_cast<Role>(role),
            .file = json.at("file"),
            .photo = picture_named(json.at("photo")),
            .crop = picture_named(json.at("crop")),
            .crop_to_photo = {{scale.x, 0}, {0, scale.y}, read_point(json.at("crop_origin"))},
            .in_group = json.at("group"),
            .sample = json.at("sample")};
  if (const Json& points = json.at("points"); !points.is_null()) {
    Landmarks& marks = face.points.emplace();
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = read_point(points.at(i));
  }
  return face;
}

Json write_root(const Project& project) {
  Json people = Json::array();
  for (const Person& person : project.people) people.push_back({{"id", person.id}, {"name", person.name}});
  return {{"format", "facespace"},
          {"version", kFormatVersion},
          {"framing", framing_name(project.framing)},
          {"framing_chosen", project.framing_chosen},
          {"method", project.method},
          {"settings", project.settings},
          {"people", people}};
}

/// `face_lists` gives the arrays of faces that go with the root.
Project read_project(std::string_view text, const PictureNamed& picture_named,
                     const std::function<std::vector<Json>(Json&)>& face_lists) try {
  Json root = Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > 16) damaged("its manifest is nested too deeply");
    return true;
  });
  if (root.at("format") != "facespace") damaged("its manifest is of another kind");
  if (read_id(root.at("version")) > kFormatVersion) {
    throw InputError("The project was saved by a newer FaceSpace (format " + dump(root["version"]) +
                     "). Open it with that release.");
  }
  Project project{.framing = parse_framing(root.at("framing")),
                  .framing_chosen = root.at("framing_chosen"),
                  .method = root.at("method"),
                  .settings = root.at("settings")};
  if (root.at("people").size() > limits::kFaces) damaged("it has more people than a project holds");
  std::set<Id> ids{0};
  for (const Json& person : root.at("people")) {
    const std::string name = tidy_name(person.at("name").get<std::string>());
    const Id id = read_id(person.at("id"));
    if (name.empty() || !ids.insert(id).second) damaged("a person has no name, or no id of their own");
    project.people.push_back({id, name, name_key(name)});
  }
  project.last_id = *ids.rbegin();
  for (const Json& list : face_lists(root)) {
    for (const Json& json : list) {
      Face face = read_face(json, picture_named);
      if (!ids.contains(face.person)) damaged("a face belongs to nobody in it");
      project.add(std::move(face));
    }
  }
  return project;
} catch (const Json::exception&) {
  damaged("its manifest cannot be read");
} catch (const UsageError&) {
  damaged("its framing is unknown");
}

Record text_record(std::string key, const std::string& text) {
  return {std::move(key), Blob(text.begin(), text.end())};
}

/// The width as two bytes, low first, and then the pixels.
Record picture_record(std::string key, const Image& image) {
  Blob value{static_cast<std::uint8_t>(image.width & 255), static_cast<std::uint8_t>(image.width >> 8)};
  value.insert(value.end(), image.pixels.begin(), image.pixels.end());
  return {std::move(key), std::move(value)};
}

}  // namespace

std::string picture_name(const Picture& picture) { return hexadecimal(picture.id()); }

std::string write_manifest(const Project& project) {
  Json root = write_root(project);
  root["faces"] = write_faces(project.faces);
  return dump(root);
}

Project read_manifest(std::string_view json, const PictureNamed& picture_named) {
  return read_project(json, picture_named, [](Json& root) {
    std::vector<Json> lists;
    lists.push_back(std::move(root.at("faces")));
    return lists;
  });
}

Recorder::Step Recorder::step(const Project& project) {
  Step step;
  const auto pictures_of = [](std::span<const SharedFace> faces, const auto& visit) {
    for (const SharedFace& face : faces) {
      for (const Picture* picture : {&face->photo, &face->crop})
        visit(std::string(kPictureKey) + picture_name(*picture), **picture);
    }
  };
  pages_.resize((project.faces.size() + kPageSize - 1) / kPageSize);
  for (std::size_t number = 0; number < pages_.size(); ++number) {
    const auto rest = std::span(project.faces).subspan(number * kPageSize);
    const auto faces = rest.first(std::min<std::size_t>(kPageSize, rest.size()));
    Page& page = pages_[number];
    if (std::ranges::equal(faces, page.faces)) continue;
    std::size_t bytes = 0;
    pictures_of(faces, [&](const std::string& key, const Image& image) {
      if (bytes >= kStepBytes || !written_.insert(key).second) return;
      step.records.push_back(picture_record(key, image));
      bytes += image.pixels.size();
    });
    if (bytes >= kStepBytes) return step;
    Record record = text_record({}, dump(write_faces(faces)));
    record.key = "page-" + hexadecimal(hash(record.value));
    page = {{faces.begin(), faces.end()}, record.key};
    step.records.push_back(std::move(record));
    return step;
  }
  Json root = write_root(project);
  root["pages"] = Json::array();
  written_ = {kRootKey};
  for (const Page& page : pages_) {
    root["pages"].push_back(page.key);
    written_.insert(page.key);
    pictures_of(page.faces, [&](const std::string& key, const Image&) { written_.insert(key); });
  }
  return {{text_record(kRootKey, dump(root))}, std::vector(written_.begin(), written_.end())};
}

void Restorer::add(const std::string& key, BlobView value) {
  if (!key.starts_with(kPictureKey)) {
    texts_[key].assign(value.begin(), value.end());
    return;
  }
  const int width = value.size() > 2 ? value[0] | value[1] << 8 : 0;
  if (width == 0 || (count(value) - 2) % width != 0) damaged("a picture is cut short");
  pictures_[key.substr(kPictureKey.size())] =
      Picture({width, (count(value) - 2) / width, Blob(value.begin() + 2, value.end())});
}

Project Restorer::finish() const {
  const auto stored = [](const auto& records, const std::string& key) -> const auto& {
    if (!records.contains(key)) damaged("a part of it is missing");
    return records.at(key);
  };
  return read_project(
      stored(texts_, kRootKey), [&](const std::string& name) { return stored(pictures_, name); },
      [&](const Json& root) {
        std::vector<Json> lists;
        for (const Json& key : root.at("pages")) lists.push_back(Json::parse(stored(texts_, key)));
        return lists;
      });
}

}  // namespace facespace
