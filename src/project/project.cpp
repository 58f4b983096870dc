#include "project/project.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "project/names.hpp"

namespace facespace {
namespace {

Roster gather(const Project& project, Framing framing, bool training_only) {
  Roster roster;
  std::map<Id, int> labels;
  for (const SharedFace& face : project.faces) {
    if (face->person == 0 || face->role == Role::question) continue;
    if (training_only && (face->role != Role::training || !face->usable(framing))) continue;
    if (face->role == Role::held_out) roster.held_out.push_back(count(roster.faces));
    roster.gallery.add(face->portrait(framing), labels.try_emplace(face->person, count(labels)).first->second);
    roster.faces.push_back(face);
  }
  roster.people.resize(labels.size());
  for (const Person& person : project.people) {
    if (labels.contains(person.id)) roster.people[labels[person.id]] = person;
  }
  return roster;
}

template <class Key>
const Person* find_person(const std::vector<Person>& people, Key Person::* member, const Key& wanted) {
  const auto found = std::ranges::find(people, wanted, member);
  return found == people.end() ? nullptr : &*found;
}

}  // namespace

SharedFace Project::face(Id id) const {
  const auto found = std::ranges::find(faces, id, &Face::id);
  return found == faces.end() ? nullptr : *found;
}

const Person* Project::person(Id id) const { return find_person(people, &Person::id, id); }

const Person* Project::person_named(std::string_view name) const {
  return find_person(people, &Person::key, name_key(name));
}

Id Project::enrol(std::string_view name) {
  if (tidy_name(name).empty()) return 0;
  if (const Person* known = person_named(name)) return known->id;
  return people.emplace_back(Person{++last_id, tidy_name(name), name_key(name)}).id;
}

Id Project::add(Face face) {
  if (count(faces) >= limits::kFaces)
    throw InputError("A project holds at most " + counted(limits::kFaces, "face") + ".");
  face.id = ++last_id;
  return faces.emplace_back(std::make_shared<const Face>(std::move(face)))->id;
}

void Project::change(Id face, const std::function<void(Face&)>& edit) {
  const auto found = std::ranges::find(faces, face, &Face::id);
  if (found == faces.end()) return;
  Face changed = **found;
  edit(changed);
  *found = std::make_shared<const Face>(std::move(changed));
}

void Project::rename(Id person, std::string_view name) {
  const auto found = std::ranges::find(people, person, &Person::id);
  if (found == people.end() || tidy_name(name).empty()) return;
  const Person* namesake = person_named(name);
  if (namesake == nullptr || namesake->id == person) {
    *found = {person, tidy_name(name), name_key(name)};
    return;
  }
  for (const SharedFace& face : faces) {
    if (face->person == person) change(face->id, [&](Face& moved) { moved.person = namesake->id; });
  }
  people.erase(found);
}

void Project::remove(Id id) {
  std::erase_if(faces, [&](const SharedFace& face) { return face->id == id || face->person == id; });
  std::erase_if(people, [&](const Person& person) { return person.id == id; });
}

void Project::merge(const Project& other, std::span<const Id> different) {
  Project merged = *this;
  std::map<Id, Id> ids;
  for (const Person& person : other.people) {
    std::string name = person.name;
    const auto taken = [&] { return merged.person_named(name) != nullptr || other.person_named(name) != nullptr; };
    for (int number = 2; std::ranges::count(different, person.id) > 0 && taken(); ++number) {
      name = person.name + " (" + std::to_string(number) + ")";
    }
    ids[person.id] = merged.enrol(name);
  }
  std::set<std::pair<Id, std::uint64_t>> present;
  for (const SharedFace& face : faces) present.emplace(face->person, face->crop.id());
  for (const SharedFace& face : other.faces) {
    Face copy = *face;
    copy.person = ids[face->person];
    if (!present.contains({copy.person, copy.crop.id()})) merged.add(std::move(copy));
  }
  *this = std::move(merged);
}

Roster Project::roster(Framing as) const { return gather(*this, as, false); }

Roster Project::training_roster(Framing as) const { return gather(*this, as, true); }

std::vector<Id> Project::duplicates() const {
  std::map<std::uint64_t, int> copies;
  for (const SharedFace& face : faces) copies[face->crop.id()] += face->role == Role::question ? 0 : 1;
  std::vector<Id> ids;
  for (const SharedFace& face : faces) {
    if (copies[face->crop.id()] > 1) ids.push_back(face->id);
  }
  return ids;
}

void History::record(const Project& before, std::string what) {
  past_.push_back({before, std::move(what)});
  future_.clear();
}

void History::step(std::vector<Snapshot>& from, std::vector<Snapshot>& to, Project& project) {
  if (from.empty()) return;
  Snapshot& other = to.emplace_back(std::move(from.back()));
  from.pop_back();
  std::swap(project.people, other.project.people);
  std::swap(project.faces, other.project.faces);
  std::swap(project.framing, other.project.framing);
  std::swap(project.framing_chosen, other.project.framing_chosen);
  project.last_id = std::max(project.last_id, other.project.last_id);
}

}  // namespace facespace
