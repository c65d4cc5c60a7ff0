#pragma once

#include <optional>

#include "ui/design/panel.hpp"

namespace explorer::ui {

// The panels with which a view opens: a caption, the answer, and a quiet line about it.
class Answer : public Panel {
  Q_OBJECT

 public:
  // A headline number.
  static Answer* figure(const QString& id, const QString& explanation);
  // A sentence, after whatever shows what it is about.
  static Answer* sentence(const QString& id, std::initializer_list<Part> before = {});

  // `exact` joins the tooltip.
  void say(const QString& caption, const QString& answer, const QString& detail,
           std::optional<double> exact = {});
  // In place of an answer that is not there: why, in a word or two.
  void wait(const QString& caption, const QString& reason, const QString& detail = {});
  // In orange before the answer. An empty one hides.
  void set_best(const QString& choice);

 private:
  Answer(const QString& id, int pixels, QBoxLayout* row);

  Label* caption_;
  QLabel* best_;
  Label* answer_;
  Label* detail_;
  QString explanation_;
};

}  // namespace explorer::ui
