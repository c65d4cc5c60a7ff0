#include "ui/design/status_line.hpp"

#include <QProgressBar>

#include "ui/design/buttons.hpp"
#include "ui/design/layout.hpp"

namespace explorer::ui {

StatusLine::StatusLine(const QString& id, Shape shape)
    : text_(shape == Shape::one_line
                ? static_cast<QLabel*>(new Label(Tone::quiet, tokens::kCaptionText, id))
                : new Note(Tone::quiet, id, " ")),
      action_(link(id + "-action", {}, this, [this] { emit acted(); })),
      progress_(new QProgressBar) {
  constexpr int kProgressSteps = 1000;
  progress_->setRange(0, kProgressSteps);
  progress_->setAccessibleName(tr("Progress"));
  QSizePolicy keeps_room = progress_->sizePolicy();
  keeps_room.setRetainSizeWhenHidden(shape == Shape::two_lines);
  progress_->setSizePolicy(keeps_room);
  if (shape == Shape::one_line) {
    text_->setAlignment(Qt::AlignRight);
    progress_->setFixedWidth(120);
    setLayout(row_of({{text_, 1}, progress_, action_}, tokens::kTight));
  } else {
    text_->setMinimumHeight(2 * text_->fontMetrics().lineSpacing() + 2);
    text_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setLayout(
        column_of({row_of({{text_, 1}, action_}, tokens::kTight), progress_}, tokens::kTight));
  }
  say({});
}

void StatusLine::say(const Words& words) {
  text_->setText(words.text);
  text_->setForegroundRole(words.tone == Tone::error ? QPalette::BrightText
                                                     : QPalette::PlaceholderText);
  action_->setText(words.action);
  action_->setVisible(!words.action.isEmpty());
  progress_->setVisible(words.progress.has_value());
  progress_->setValue(qRound(progress_->maximum() * words.progress.value_or(0)));
}

}  // namespace explorer::ui
