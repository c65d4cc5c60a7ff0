#pragma once

#include <QObject>
#include <QVariant>
#include <algorithm>
#include <functional>

#include "core/common/text.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

class Inputs;

// How a workspace holds an input.
enum class Keeping : std::uint8_t {
  stored,
  draft,     // It edits part of another input, and is stored only while it cannot be read.
  not_kept,  // It only says how things are shown.
};

// One value that the user can change. Its name is part of the workspace format.
class Input : public QObject {
  Q_OBJECT

 public:
  Input(Inputs& owner, QString name, Keeping keeping);
  ~Input() override;

  const QString& name() const { return name_; }
  Keeping keeping() const { return keeping_; }

  // Text or a bool. A draft has none while there is nothing to keep.
  virtual QVariant stored() const = 0;
  virtual Result<void> check(const QVariant& /*stored*/) const { return {}; }
  virtual void restore(const QVariant& stored) = 0;

  // What else an edit changes. It is not called for a restored value, which brings the rest along.
  void on_edit(std::function<void()> follow) { follow_ = std::move(follow); }

 signals:
  void changed();  // By anyone: its control should show it again.

 protected:
  void announce_edit(bool is_good = true);

 private:
  Inputs& owner_;
  QString name_;
  Keeping keeping_;
  std::function<void()> follow_;
};

// One that cannot be wrong, since nobody types it. A workspace with a bad one is refused.
template <typename T>
class ValueInput : public Input {
 public:
  using Read = std::function<Result<T>(const QVariant&)>;
  using Write = std::function<QVariant(const T&)>;

  ValueInput(Inputs& owner, const QString& name, T initial, Read read, Write write,
             Keeping keeping = Keeping::stored)
      : Input(owner, name, keeping),
        value_(std::move(initial)),
        read_(std::move(read)),
        write_(std::move(write)) {}

  const T& value() const { return value_; }
  void set(T value) {
    if (show(std::move(value))) announce_edit();
  }
  // As part of another edit. Says whether it changed.
  bool show(T value) {
    if (value == value_) return false;
    value_ = std::move(value);
    emit changed();
    return true;
  }

  QVariant stored() const override { return write_(value_); }
  Result<void> check(const QVariant& stored) const override { return without_value(read_(stored)); }
  void restore(const QVariant& stored) override { show(read_(stored).value()); }

 private:
  T value_;
  Read read_;
  Write write_;
};

// One that a workspace holds as it is.
template <typename T>
class PlainInput : public ValueInput<T> {
 public:
  PlainInput(Inputs& owner, const QString& name, T initial = {}, Keeping keeping = Keeping::stored)
      : ValueInput<T>(
            owner, name, std::move(initial),
            [](const QVariant& stored) { return stored.value<T>(); },
            [](const T& value) { return value; }, keeping) {}
};

using Flag = PlainInput<bool>;

// One of a few keys. It starts as the first.
class KeyInput : public Input {
 public:
  const QString& key() const { return keys_[place_]; }
  void choose(const QString& key);

  QVariant stored() const override { return key(); }
  Result<void> check(const QVariant& stored) const override;
  void restore(const QVariant& stored) override;

 protected:
  using Input::Input;

  void add_key(const QString& key) { keys_ << key; }
  qsizetype place() const { return place_; }
  bool show_place(qsizetype place);

 private:
  QStringList keys_;
  qsizetype place_ = 0;
};

// One of a few values, each stored as its key.
template <typename T>
class ChoiceInput : public KeyInput {
 public:
  using Options = std::vector<std::pair<QString, T>>;

  ChoiceInput(Inputs& owner, const QString& name, Options options,
              Keeping keeping = Keeping::stored)
      : KeyInput(owner, name, keeping), options_(std::move(options)) {
    for (const auto& option : options_) add_key(option.first);
  }

  const Options& options() const { return options_; }
  const T& value() const { return options_[place()].second; }
  void set(const T& value) {
    if (show(value)) announce_edit();
  }
  // As part of another edit. Says whether it changed.
  bool show(const T& value) {
    qsizetype found = 0;
    while (found < std::ssize(options_) && options_[found].second != value) ++found;
    return show_place(found);
  }

 private:
  Options options_;
};

// Options whose keys are core's own names for the values.
template <typename Values>
auto named_options(const Values& values) {
  std::vector<std::pair<QString, typename Values::value_type>> options;
  options.reserve(values.size());
  for (const auto& value : values) options.emplace_back(qt_text(to_string(value)), value);
  return options;
}

}  // namespace explorer::ui
