#pragma once

#include "core/common/numbers.hpp"
#include "ui/models/input.hpp"
#include "ui/models/inputs.hpp"

namespace explorer::ui {

// Typed text. What cannot be read is kept as it was typed, with its cause.
class TextInput : public Input {
 public:
  using Input::Input;

  const QString& text() const { return text_; }
  void type(const QString& text);
  void show(const QString& text);  // As part of another edit.

  bool is_readable() const { return !unread_; }
  // Why it cannot be read, or else why its model cannot use it.
  const std::optional<Message>& problem() const { return unread_ ? unread_ : objection_; }
  void object(std::optional<Message> objection);
  template <typename T>
  void object_unless(const Result<T>& outcome) {
    object(outcome ? std::nullopt : std::optional(outcome.error().cause));
  }

  QVariant stored() const override;
  void restore(const QVariant& stored) override;

 protected:
  // Takes the value, if there is one.
  virtual Result<void> read(const std::string& text) = 0;

 private:
  QString text_;
  std::optional<Message> unread_;
  std::optional<Message> objection_;
};

// Text that stands for a value. The last good value stays, but nothing new should start from it.
template <typename T>
class Typed : public TextInput {
 public:
  using Parser = std::function<Result<T>(const std::string&)>;

  Typed(Inputs& owner, const QString& name, Parser parse, const QString& initial = {},
        Keeping keeping = Keeping::stored)
      : TextInput(owner, name, keeping), parse_(std::move(parse)) {
    show(initial);
  }

  const T& value() const { return value_.value(); }

 protected:
  Result<void> read(const std::string& text) final {
    return parse_(text).map([this](T value) { value_ = std::move(value); });
  }

 private:
  Parser parse_;
  std::optional<T> value_;
};

class NumberInput : public Typed<double> {
 public:
  NumberInput(Inputs& owner, const QString& name, Limits limits, double initial,
              Keeping keeping = Keeping::stored);
};

// One that may be left blank, and starts so.
class OptionalNumberInput : public Typed<std::optional<double>> {
 public:
  OptionalNumberInput(Inputs& owner, const QString& name, Limits limits);
};

QString typed_number(double value);  // Every digit, and no exponent.

}  // namespace explorer::ui
