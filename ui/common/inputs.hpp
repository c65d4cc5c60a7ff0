#pragma once

#include <QObject>
#include <QVariantMap>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/common/result.hpp"

class QAbstractButton;

namespace explorer::ui {

class Choice;
class Field;

// A tab's inputs by name: what a workspace stores and undo brings back. The names are part of the
// workspace format. A widget that is added takes its name as its object name.
class Inputs : public QObject {
  Q_OBJECT

 public:
  struct Binding {
    std::function<QVariant()> get;                       // Text or a bool.
    std::function<Result<void>(const QVariant&)> check;  // None if any value will do.
    std::function<void(const QVariant&)> set;
  };

  // Whoever adds a binding emits `changed` for it. Inputs are restored in the order added.
  void add(const QString& name, Binding binding);
  void add(const QString& name, Field* field);
  void add(const QString& name, Choice* choice);
  void add(const QString& name, QAbstractButton* button);
  // For a field that a binding speaks for.
  void follow(const QString& name, Field* field) const;

  // A draft is text that could not be read, and so has not become part of any input. It is stored
  // only while there is one, as "typed-<name>". Setting none drops it.
  struct Draft {
    std::function<std::optional<QString>()> get;
    std::function<void(const std::optional<QString>&)> set;
  };
  void add_draft(const QString& name, Draft draft);
  // For a field that edits part of another input. It may be deleted later.
  void add_draft(const QString& name, Field* field);

  QVariantMap values() const;
  Result<void> check(const QVariantMap& values) const;
  // The values must pass `check`. An input that they lack keeps its own.
  void restore(const QVariantMap& values);

 signals:
  void changed();

 private:
  std::vector<std::pair<QString, Binding>> bindings_;
  std::map<QString, Field*> fields_;
  std::map<QString, Draft> drafts_;
};

}  // namespace explorer::ui
