#pragma once

#include <QObject>
#include <QVariantMap>

#include "core/common/result.hpp"
#include "ui/models/input.hpp"

namespace explorer::ui {

// A tab's inputs by name: the schema of its part of a workspace, and what undo brings back.
class Inputs : public QObject {
  Q_OBJECT

 public:
  const std::vector<Input*>& all() const { return all_; }

  QVariantMap values() const;
  Result<void> check(const QVariantMap& values) const;
  // The values must pass `check`. An input that they lack keeps its own.
  void restore(const QVariantMap& values);

 signals:
  void edited();
  void view_changed();  // An input that is not kept.
  // In the middle of a restore: every draft should show its part of the stored inputs again.
  void drafts_outdated();

 private:
  friend class Input;

  std::vector<Input*> all_;
};

}  // namespace explorer::ui
