#include "ui/design/fold.hpp"

#include <QAbstractButton>
#include <QPaintEvent>
#include <QStyle>
#include <QStyleOption>

#include "ui/design/layout.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

constexpr int kArrowWidth = 14;

class FoldHeader : public QAbstractButton {
 public:
  QSize sizeHint() const override { return {kArrowWidth, tokens::kRowHeight}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    if (hasFocus()) style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, &painter, this);
    paint_arrow(painter, {5, height() / 2.0}, isChecked() ? Qt::DownArrow : Qt::RightArrow,
                theme::text());
    paint_text(painter, rect().adjusted(kArrowWidth, 0, 0, 0), Qt::AlignLeft, text(),
               theme::text());
  }
};

}  // namespace

Fold::Fold(const QString& id, const QString& title, QWidget* body)
    : header_(new FoldHeader), summary_(new Note(Tone::quiet, id + "-summary")), body_(body) {
  setObjectName(id);
  header_->setText(title);
  header_->setCheckable(true);
  header_->setCursor(Qt::PointingHandCursor);
  header_->setFont(theme::font(tokens::kBodyText, QFont::Bold));
  summary_->setIndent(kArrowWidth);
  setLayout(column_of({header_, summary_, body_}, 2));
  setContentsMargins(0, tokens::kRadius, 0, 0);
  connect(header_, &QAbstractButton::clicked, this, &Fold::set_open);
  set_open(false);
}

void Fold::set_open(bool open) {
  header_->setChecked(open);
  body_->setVisible(open);
  summary_->setVisible(!open);
}

void Fold::set_summary(const QString& summary) {
  summary_->setText(summary);
  header_->setAccessibleDescription(summary);
}

void Fold::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(0, 0, width(), 1, theme::rule());
}

}  // namespace explorer::ui
