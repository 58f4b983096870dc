#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/wire.hpp"
#include "intake/decode.hpp"
#include "intake/project_file.hpp"
#include "project/names.hpp"
#include "project/records.hpp"
#include "support/files.hpp"
#include "support/synthetic.hpp"

namespace facespace::testing {
namespace {

Face face_of(Id person, int seed) {
  const Picture picture(noise_image(8, 9, seed));
  return {
      .person = person, .file = "f.jpg", .photo = picture, .crop = picture, .points = average_face({3.3F, 2}, 3.7F)};
}

Project reopened(const Blob& bytes) {
  MemoryFiles files;
  return open_project(files.add("x.facespace", bytes), files.host());
}

void random_edit(Project& project, Random& random) {
  const Id some_person = project.people.empty() ? 0 : project.people[random.below(count(project.people))].id;
  const std::string name = "名前 " + std::to_string(random.below(6));
  const int kind = random.below(8);
  if (kind == 0) project.rename(some_person, name);
  if (kind == 1 && !project.faces.empty()) project.remove(project.faces[random.below(count(project.faces))]->id);
  if (kind == 2 && some_person != 0) project.remove(some_person);
  for (int i = 0; kind > 2 && i < 30; ++i) project.add(face_of(project.enrol(name), random.below(1000)));
}

}  // namespace

TEST_CASE("two spellings of one name are one person, and renaming to a namesake joins them") {
  Project project;
  const Id zoe = project.enrol("Zoë Ångström");
  CHECK(project.enrol(" zoe\xCC\x88_A\xCC\x8Angstro\xCC\x88m") == zoe);
  CHECK(project.enrol("Zoe Angstrom") != zoe);
  CHECK(project.enrol(" \t") == 0);
  CHECK(name_key("O’Neil ７") == name_key("o'neil 7"));
  const Id face = project.add(face_of(project.enrol("Zoe Angstrom"), 1));
  project.rename(project.face(face)->person, "ZOË ÅNGSTRÖM");
  CHECK(count(project.people) == 1);
  CHECK(project.face(face)->person == zoe);
}

TEST_CASE("merging joins namesakes or keeps them apart, and adds no photo twice") {
  Project ours;
  ours.add(face_of(ours.enrol("Ana"), 1));
  Project theirs = ours;
  theirs.add(face_of(theirs.enrol("Ana"), 2));
  Project joined = ours;
  joined.merge(theirs);
  CHECK(std::pair(count(joined.people), count(joined.faces)) == std::pair(1, 2));
  ours.merge(theirs, std::vector{theirs.people[0].id});
  CHECK(ours.people.back().name == "Ana (2)");
  CHECK(count(ours.duplicates()) == 2);
}

TEST_CASE("any run of edits can be undone and redone, stored and saved") {
  Random random(8);
  Project project;
  project.settings["ipca"]["d"] = "7";
  History history;
  Recorder recorder;
  std::map<std::string, Blob> storage;
  std::vector<std::string> states{write_manifest(project)};
  for (int edit = 0; edit < 30; ++edit) {
    history.record(project, "edit");
    random_edit(project, random);
    states.push_back(write_manifest(project));
    for (Recorder::Step step; !step.keep;) {
      step = recorder.step(project);
      for (const Record& record : step.records) storage[record.key] = record.value;
      if (step.keep)
        std::erase_if(storage, [&](const auto& entry) { return std::ranges::count(*step.keep, entry.first) == 0; });
    }
    Restorer restorer;
    for (const auto& [key, value] : storage) restorer.add(key, value);
    CHECK(write_manifest(restorer.finish()) == states.back());
  }
  CHECK(write_manifest(reopened(save_project(project))) == states.back());
  for (int i = 29; i >= 0; --i) {
    history.undo(project);
    CHECK(write_manifest(project) == states[i]);
  }
  while (!history.next_redo().empty()) history.redo(project);
  CHECK(write_manifest(project) == states.back());
}

TEST_CASE("large pictures are stored a few at a time, and all come back") {
  Project project;
  for (int i = 0; i < 12; ++i) project.add(cut_out(noise_image(640, 480, i), {}, "wall.png").front());
  Recorder recorder;
  Restorer restorer;
  for (Recorder::Step step; !step.keep;) {
    step = recorder.step(project);
    CHECK(count(step.records) <= 4);
    for (const Record& record : step.records) restorer.add(record.key, record.value);
  }
  CHECK(write_manifest(restorer.finish()) == write_manifest(project));
}

TEST_CASE("a version 1 project file opens whole") {
  const Project project = reopened(read_file(PROJECT_ROOT "/tests/data/version-1.facespace"));
  REQUIRE(count(project.faces) == 5);
  CHECK(project.people.at(1).name == "横縞 =1+1");
  CHECK(project.framing == Framing::as_is);
  CHECK(project.framing_chosen);
  CHECK(project.method == "ipca");
  CHECK(project.settings.at("ipca") == Settings{{"d", "3"}});
  const Face& face = *project.faces[1];
  CHECK(project.person(face.person)->name == "Stripes");
  CHECK(face.role == Role::held_out);
  CHECK(face.photo->row(0)[4] == 201);
  CHECK(face.portrait(Framing::as_is).points.value_or(Landmarks())[0] == Point{6, 8.25F});
  CHECK(project.faces[3]->in_group);
  CHECK(project.faces[4]->role == Role::question);
  CHECK(!project.faces[4]->points);
}

TEST_CASE("version 1 records from browser storage open whole") {
  Restorer restorer;
  restorer.add(
      "root",
      bytes_of(R"({"format":"facespace","version":1,"framing":"aligned","framing_chosen":false,"method":"pcanet",
      "settings":{},"people":[{"id":4,"name":"Stripes"}],"pages":["page-a"]})"));
  restorer.add("page-a",
               bytes_of(R"([{"person":4,"role":"training","file":"a.png","photo":"b","crop":"b","crop_scale":[1,1],
      "crop_origin":[0,0],"points":null,"group":false,"sample":false}])"));
  restorer.add("picture-b", Blob{2, 0, 1, 2, 3, 4, 5, 6});
  const Project project = restorer.finish();
  CHECK(*project.faces.at(0)->photo == Image{2, 3, {1, 2, 3, 4, 5, 6}});
  CHECK(project.person(project.faces[0]->person)->name == "Stripes");
}

TEST_CASE("a newer or damaged project is refused with its cause") {
  const auto with_manifest = [](const std::string& text) {
    return reopened(write_zip({{"manifest.json", bytes_of(text)}}));
  };
  Project project;
  project.add(face_of(project.enrol("Ana"), 1));
  CHECK_THROWS_WITH_AS(with_manifest(R"({"format":"facespace","version":2})"), doctest::Contains("newer"), InputError);
  CHECK_THROWS_WITH_AS(with_manifest(write_manifest(project)), doctest::Contains("is missing"), InputError);
  for (const std::string& text : {std::string("{"), std::string("[]"), std::string(100000, '[')}) {
    CHECK_THROWS_WITH_AS(with_manifest(text), doctest::Contains("damaged"), InputError);
  }
}

TEST_CASE("a picture crosses to a worker once, and is forgotten there when the page lets it go") {
  Sender<Request> sender;
  Receiver<Request> receiver;
  const auto cross = [&](const Portrait& face) {
    sender.push({7, ask::Inspect{.faces = {face}}});
    const Blob frame = sender.next().value_or(Blob());
    const auto arrived = receiver.accept(frame).value_or(Numbered<Request>());
    CHECK(std::get<ask::Inspect>(arrived.message).faces == std::vector{face});
    return std::pair(frame.size(), std::get<ask::Inspect>(arrived.message).faces[0].picture.watch());
  };
  Portrait face = synthetic_face(0, 0);
  const auto [first_size, held] = cross(face);
  CHECK(first_size - cross(face).first >= face.picture->pixels.size());
  CHECK(!held.expired());
  face = synthetic_face(1, 0);
  cross(face);
  CHECK(held.expired());
}

TEST_CASE("packing keeps every face, point and name of the sample") {
  const Project unpacked = unpack(pack(sample()));
  CHECK(count(unpacked.faces) == 400);
  CHECK(write_manifest(unpacked) == write_manifest(sample()));
}

}  // namespace facespace::testing
