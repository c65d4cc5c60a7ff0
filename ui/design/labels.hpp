#pragma once

#include <QLabel>
#include <cstdint>

class QWidget;

namespace explorer::ui {

enum class Tone : std::uint8_t { plain, quiet, heading, error };

// Wrapped plain text that hides while it is empty.
class Note : public QLabel {
  Q_OBJECT

 public:
  explicit Note(Tone tone, const QString& id = {}, const QString& text = {});
  void say(const QString& text);
};

// One line of plain text in a room of its own, so that new text moves nothing. Text that is too
// long is set smaller, and only then cut, with the whole in a tooltip.
class Label : public QLabel {
  Q_OBJECT

 public:
  Label(Tone tone, int pixels, const QString& id = {});
  void set_tone(Tone tone);
  bool is_cut() const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QFont fitting_font() const;

  Tone tone_;
};

// Text that takes the width that it needs, and may name a control for screen readers too.
QLabel* caption(const QString& text, Tone tone = Tone::quiet);
QLabel* label_for(QWidget* widget, const QString& text, const QString& tip = {},
                  Tone tone = Tone::plain);

}  // namespace explorer::ui
