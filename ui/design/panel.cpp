#include "ui/design/panel.hpp"

#include <QLayout>
#include <QPaintEvent>
#include <QResizeEvent>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

class Veil : public QWidget {
 public:
  explicit Veil(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QColor color = theme::surface();
    color.setAlphaF(0.6F);
    QPainter(this).fillRect(rect(), color);
  }
};

}  // namespace

Panel::Panel(const Part& body) : column_(column_of({}, 2)), veil_(new Veil(this)) {
  Part whole = body;
  whole.stretch = 1;
  add_part(*column_, whole);
  column_->setContentsMargins(tokens::kPadding, tokens::kRadius, tokens::kPadding, tokens::kRadius);
  setLayout(column_);
}

Panel* Panel::titled(const QString& title, std::initializer_list<Part> tools) {
  title_ = caption(title, Tone::heading);
  return titled(title_, tools);
}

Panel* Panel::titled(QWidget* title, std::initializer_list<Part> tools) {
  hint_ = new Label(Tone::quiet, tokens::kCaptionText);
  QBoxLayout* row = row_of({title, {hint_, 1}}, tokens::kRadius);
  for (const Part& tool : tools) add_part(*row, tool);
  title_row_ = holder_of(row);
  title_row_->setMinimumHeight(tokens::kRowHeight);
  column_->insertWidget(0, title_row_);
  return this;
}

void Panel::set_title(const QString& title) { title_->setText(title); }
void Panel::set_hint(const QString& hint) { hint_->setText(hint); }

void Panel::set_dimmed(bool dimmed) {
  veil_->setVisible(dimmed);
  if (dimmed) place_veil();
}

void Panel::place_veil() {
  veil_->setGeometry(
      rect().adjusted(3, title_row_ == nullptr ? 3 : title_row_->geometry().bottom() + 1, -3, -3));
  veil_->raise();
}

void Panel::resizeEvent(QResizeEvent* /*event*/) { place_veil(); }

void Panel::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  if (isWindow()) {
    paint_box(painter, rect(), 0, theme::surface(), theme::outline());
    return;
  }
  // Most repaints are of the body, and need no curves.
  if (rect().adjusted(3, 3, -3, -3).contains(event->rect())) {
    painter.fillRect(event->rect(), theme::surface());
  } else {
    paint_box(painter, rect(), tokens::kPanelRadius, theme::surface(), theme::rule());
  }
}

Surface::Surface(QLayout* content, Qt::Edge ruled) : ruled_(ruled) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  setLayout(content);
}

void Surface::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme::surface());
  if (ruled_ == Qt::RightEdge) painter.fillRect(width() - 1, 0, 1, height(), theme::rule());
  if (ruled_ == Qt::BottomEdge) painter.fillRect(0, height() - 1, width(), 1, theme::rule());
}

}  // namespace explorer::ui
