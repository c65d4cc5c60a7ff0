#pragma once

#include "ui/models/turn/library_store.hpp"
#include "ui/models/turn/situation_inputs.hpp"

namespace explorer::ui {

// The situations to choose from, and which of them the inputs are.
class SituationPicker {
 public:
  struct Entry {
    const holdem::Situation* situation = nullptr;  // Until the library changes.
    bool is_own = false;

    QString key() const { return (is_own ? "own:" : "") + qt_text(situation->name); }
  };
  struct Match {
    Entry entry;
    bool is_edited = false;  // It has only the ranges in common.
  };

  SituationPicker(TabModel& tab, SituationInputs& inputs, LibraryStore& library)
      : tab_(tab), inputs_(inputs), library_(library) {}

  std::vector<Entry> entries() const;
  std::optional<Match> match() const;
  void choose(const QString& key);
  Result<void> save_as(const std::string& name);

  // As part of another edit: one that is in no list, such as a file's.
  void show_unlisted(const holdem::Situation& situation);
  // Its name while the inputs still have its ranges, and else blank.
  QString unlisted_name() const;

 private:
  TabModel& tab_;
  SituationInputs& inputs_;
  LibraryStore& library_;
  QString chosen_;  // It tells apart two that are alike.
  std::optional<holdem::Situation> unlisted_;
};

}  // namespace explorer::ui
