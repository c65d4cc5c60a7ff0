#include "ui/models/text_input.hpp"

#include <QLocale>

#include "core/common/files.hpp"

namespace explorer::ui {

void TextInput::type(const QString& text) {
  if (text == text_) return;
  show(text);
  announce_edit(is_readable());
}

void TextInput::show(const QString& text) {
  text_ = text;
  const std::string bytes = text.toStdString();
  const auto outcome = check_size(bytes.size(), kMegabyte).and_then([&] { return read(bytes); });
  unread_ = outcome ? std::nullopt : std::optional(outcome.error().cause);
  emit changed();
}

void TextInput::object(std::optional<Message> objection) {
  if (!objection && !objection_) return;
  objection_ = std::move(objection);
  emit changed();
}

QVariant TextInput::stored() const {
  return keeping() == Keeping::draft && is_readable() ? QVariant() : text_;
}

void TextInput::restore(const QVariant& stored) {
  // A draft that can be read after all must reach the input that it edits.
  if (keeping() != Keeping::draft) {
    show(stored.toString());
  } else if (stored.isValid()) {
    type(stored.toString());
  }
}

NumberInput::NumberInput(Inputs& owner, const QString& name, Limits limits, double initial,
                         Keeping keeping)
    : Typed(
          owner, name, [limits](const std::string& text) { return parse_number(text, limits); },
          typed_number(initial), keeping) {}

OptionalNumberInput::OptionalNumberInput(Inputs& owner, const QString& name, Limits limits)
    : Typed(owner, name,
            [limits](const std::string& text) { return parse_optional_number(text, limits); }) {}

QString typed_number(double value) {
  return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

}  // namespace explorer::ui
