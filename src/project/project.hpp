// The user's work. Models are not part of it: they are trained again from it.
#pragma once

#include <functional>
#include <map>

#include "core/settings.hpp"
#include "project/face.hpp"

namespace facespace {

struct Person {
  Id id = 0;
  std::string name;
  std::string key;  ///< `name_key(name)`

  bool operator==(const Person&) const = default;
};

/// Named faces as the engine takes them, and the way back from its indexes and labels.
struct Roster {
  Gallery gallery;
  std::vector<int> held_out;
  std::vector<SharedFace> faces;  ///< one for each of the gallery's
  std::vector<Person> people;     ///< one for each label
};

struct Project {
  std::vector<Person> people;
  std::vector<SharedFace> faces;
  Framing framing = Framing::aligned;
  bool framing_chosen = false;  ///< by the user, so that adding a photo leaves it alone
  std::string method = kDefaultMethod;
  std::map<std::string, Settings> settings;  ///< by method
  Id last_id = 0;

  /// Faces count as equal only if they are one and the same.
  bool operator==(const Project&) const = default;

  /// Null if there is none.
  [[nodiscard]] SharedFace face(Id id) const;
  [[nodiscard]] const Person* person(Id id) const;
  [[nodiscard]] const Person* person_named(std::string_view name) const;

  /// The person of this name, who is added if need be; nobody for an empty name.
  Id enrol(std::string_view name);
  /// Gives the face its id. Throws InputError past the limit on faces.
  Id add(Face face);
  void change(Id face, const std::function<void(Face&)>& edit);
  /// Renaming to another person's name joins the two.
  void rename(Id person, std::string_view name);
  /// Removes a face, or a person with their faces.
  void remove(Id id);
  /// Adds the people and faces of `other`, but for faces that their person has already.
  /// Those of its people whose ids are in `different` get a numbered name instead of joining a namesake.
  void merge(const Project& other, std::span<const Id> different = {});

  /// Every named face. People are labelled in the order of their first faces.
  [[nodiscard]] Roster roster(Framing as) const;
  /// The named faces that are not held out and can be framed.
  [[nodiscard]] Roster training_roster(Framing as) const;
  /// The faces whose pictures are identical to another's.
  [[nodiscard]] std::vector<Id> duplicates() const;
};

/// Undo and redo for people, faces and their framing. Settings are not edits, and stay as they are.
class History {
 public:
  /// Call before an edit, with what it does: "remove Ana".
  void record(const Project& before, std::string what);
  void undo(Project& project) { step(past_, future_, project); }
  void redo(Project& project) { step(future_, past_, project); }
  /// Empty if there is nothing to undo, or to redo.
  [[nodiscard]] std::string next_undo() const { return past_.empty() ? "" : past_.back().what; }
  [[nodiscard]] std::string next_redo() const { return future_.empty() ? "" : future_.back().what; }

 private:
  struct Snapshot {
    Project project;
    std::string what;
  };
  static void step(std::vector<Snapshot>& from, std::vector<Snapshot>& to, Project& project);

  std::vector<Snapshot> past_;
  std::vector<Snapshot> future_;
};

}  // namespace facespace
