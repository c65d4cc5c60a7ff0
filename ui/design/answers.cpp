#include "ui/design/answers.hpp"

#include <QPaintEvent>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

class Badge : public QLabel {
 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    paint_box(painter, rect(), 4, theme::best());
    paint_text(painter, rect(), Qt::AlignHCenter, text(), theme::on_best());
  }
};

}  // namespace

Answer::Answer(const QString& id, int pixels, QBoxLayout* row)
    : Panel(row),
      caption_(new Label(Tone::quiet, tokens::kCaptionText, id + "-caption")),
      best_(new Badge),
      answer_(new Label(Tone::heading, pixels, id)),
      detail_(new Label(Tone::quiet, tokens::kCaptionText, id + "-detail")) {
  best_->setObjectName(id + "-best");
  best_->setTextFormat(Qt::PlainText);
  best_->setFont(theme::font(tokens::kSentenceText + 2, QFont::Bold));
  best_->setContentsMargins(tokens::kPadding, 0, tokens::kPadding, 0);
  best_->setFixedHeight(tokens::kControlHeight);
  best_->hide();
  answer_->setFixedHeight(tokens::kControlHeight + tokens::kTight);
  row->addLayout(column_of({caption_, row_of({best_, {answer_, 1}}), detail_}, 0), 1);
  setFixedHeight(tokens::kHeadlineHeight);
}

Answer* Answer::figure(const QString& id, const QString& explanation) {
  auto* made = new Answer(id, tokens::kFigureText, row_of({}));
  made->explanation_ = explanation;
  return made;
}

Answer* Answer::sentence(const QString& id, std::initializer_list<Part> before) {
  return new Answer(id, tokens::kSentenceText, row_of(before, tokens::kPadding));
}

void Answer::say(const QString& caption, const QString& answer, const QString& detail,
                 std::optional<double> exact) {
  caption_->setText(caption);
  answer_->set_tone(Tone::heading);
  answer_->setText(answer);
  detail_->setText(detail);
  setAccessibleName(caption);
  setToolTip(tooltip((explanation_ + '\n' + (exact ? plain_number(*exact) : QString())).trimmed()));
}

void Answer::wait(const QString& caption, const QString& reason, const QString& detail) {
  say(caption, reason, detail);
  answer_->set_tone(Tone::quiet);
  set_best({});
}

void Answer::set_best(const QString& choice) {
  best_->setText(choice);
  best_->setVisible(!choice.isEmpty());
}

}  // namespace explorer::ui
