#include "ui/common/page.hpp"

#include <QScrollArea>
#include <QTabWidget>

#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

Page::Page() : results_(new QWidget), views_(new QTabWidget) { views_->setObjectName("views"); }

void Page::arrange(QWidget* panel, std::initializer_list<Figure*> figures) {
  constexpr int kPanelWidth = 290;
  auto* scroller = new QScrollArea;
  panel->setContentsMargins(0, 0, 6, 0);
  scroller->setWidget(panel);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setFixedWidth(kPanelWidth);

  QBoxLayout* headline = row_of({});
  for (Figure* figure : figures) headline->addWidget(figure, 1);
  results_->setLayout(column_of({headline, {views_, 1}}));
  setLayout(row_of({scroller, {results_, 1}}));
  setContentsMargins(8, 8, 8, 6);
}

void Page::add_view(QWidget* view, const QString& title) {
  view->setContentsMargins(6, 6, 6, 6);
  views_->addTab(view, title);
}

}  // namespace explorer::ui
