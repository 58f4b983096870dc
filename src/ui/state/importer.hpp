// Files that the user gave, on their way into the project.
#pragma once

#include "ui/state/workspace.hpp"

namespace facespace::ui {

class Importer {
 public:
  explicit Importer(Workspace& work) : work_(work) {}

  /// `purpose` is "add", "test" (add as held out), "ask" (only ask about), or "person:ID" (add to that person).
  void take(std::vector<InputFile> files, const std::string& purpose);
  /// Keeps the photos that are already in.
  void cancel();

  [[nodiscard]] int done() const { return done_; }
  [[nodiscard]] int total() const { return total_; }

  std::vector<Skipped> skipped;
  std::deque<Project> opened;        ///< project files, for the page to open or merge
  std::vector<std::string> lessons;  ///< the texts of dropped lessons

 private:
  struct Pending {
    Item item;
    Role role = Role::training;
    Id person = 0;
    Search search = Search::main_face;
    std::optional<Reply> reply;
  };
  void plan(Contents contents, const std::string& purpose);
  void advance();
  void commit(const Pending& photo, Found found);
  void finish();

  Workspace& work_;
  std::deque<std::shared_ptr<Pending>> queue_;  ///< in the order in which they join the project
  int sent_ = 0;                                ///< how many at the queue's front have been asked for
  std::array<int, 2> in_flight_{};
  std::vector<InputFile> waiting_lists_;  ///< these join the next files that are given
  int surveys_ = 0;
  int done_ = 0;
  int total_ = 0;
  std::vector<Id> added_;
};

}  // namespace facespace::ui
