#pragma once

#include <QLabel>
#include <cstdint>

#include "core/common/result.hpp"

namespace explorer::ui {

// Wrapped plain text that hides while it is empty.
class Note : public QLabel {
  Q_OBJECT

 public:
  enum class Tone : std::uint8_t { plain, quiet, heading, error };

  explicit Note(Tone tone, const QString& text = {});
  void say(const QString& text);

 protected:
  bool event(QEvent* event) override;

 private:
  void recolor();
  Tone tone_;
};

// A headline number under its caption.
class Figure : public QWidget {
  Q_OBJECT

 public:
  Figure(const QString& id, const QString& caption, QString explanation);

  void set_caption(const QString& caption);
  // `exact` joins the tooltip.
  void set(const QString& text, std::optional<double> exact = {});

 private:
  Note* caption_;
  QLabel* value_;
  QString explanation_;
};

}  // namespace explorer::ui
