#include "ui/shell/tabs.hpp"

#include <QHeaderView>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

#include "ui/blackjack/blackjack_page.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/design/theme.hpp"
#include "ui/models/workspace/models.hpp"
#include "ui/turn/report_dialog.hpp"
#include "ui/turn/turn_page.hpp"
#include "ui/video_poker/video_poker_page.hpp"

namespace explorer::ui {

Tabs::Tabs(Models& models)
    : models_(models),
      bar_(new QTabBar),
      pages_(new QStackedWidget),
      blackjack_(new BlackjackPage(models.blackjack)),
      video_poker_(new VideoPokerPage(models.video_poker)),
      turn_(new TurnPage(models.turn)) {
  bar_->setObjectName("tabs");
  bar_->setAccessibleName(tr("Games"));
  bar_->setExpanding(false);
  bar_->setFont(theme::font(tokens::kTabText));
  for (const auto& [title, added] :
       std::initializer_list<std::pair<QString, Page*>>{{tr("Blackjack"), blackjack_},
                                                        {tr("Video poker"), video_poker_},
                                                        {tr("Turn cards"), turn_}}) {
    bar_->addTab(title);
    pages_->addWidget(added);
  }
  QBoxLayout* top = row_of({bar_, {}});
  top->setContentsMargins(tokens::kGap, 0, 0, 1);
  setLayout(column_of({new Surface(top, Qt::BottomEdge), {pages_, 1}}, 0));
  order_tab_stops(*this);
  connect(bar_, &QTabBar::currentChanged, this, [this](int index) {
    bar_->setFocus();  // Else the new page's first control would take it, and with it the wheel.
    pages_->setCurrentIndex(index);
  });
}

Page& Tabs::page(int index) const { return *qobject_cast<Page*>(pages_->widget(index)); }
Page& Tabs::current_page() const { return page(bar_->currentIndex()); }

BlackjackPage& Tabs::show_blackjack() {
  bar_->setCurrentIndex(pages_->indexOf(blackjack_));
  return *blackjack_;
}

VideoPokerPage& Tabs::show_video_poker() {
  bar_->setCurrentIndex(pages_->indexOf(video_poker_));
  return *video_poker_;
}

TurnPage& Tabs::show_turn() {
  bar_->setCurrentIndex(pages_->indexOf(turn_));
  return *turn_;
}

void Tabs::show_change_to(const Workspace& workspace) {
  const Workspace now = models_.inputs();
  for (int step = 0; step < bar_->count(); ++step) {
    const int tab = (bar_->currentIndex() + step) % bar_->count();
    if (now[kTabKeys[tab]] == workspace[kTabKeys[tab]]) continue;
    bar_->setCurrentIndex(tab);
    return;
  }
}

Place Tabs::place() const {
  Place names{current_page().objectName()};
  for (int tab = 0; tab < bar_->count(); ++tab) names << page(tab).place();
  return names;
}

void Tabs::go_to(const Place& place) {
  if (place.isEmpty()) return;
  for (int tab = 0; tab < bar_->count(); ++tab) {
    page(tab).go_to(place);
    if (place.contains(page(tab).objectName())) bar_->setCurrentIndex(tab);
  }
}

void Tabs::look_like(const Tabs& other) {
  go_to(other.place());
  for (const TableView* table : other.findChildren<TableView*>()) {
    const QHeaderView* header = table->horizontalHeader();
    if (table->isSortingEnabled())
      findChild<TableView*>(table->objectName())
          ->sortByColumn(header->sortIndicatorSection(), header->sortIndicatorOrder());
  }
  for (const LineChart* chart : other.findChildren<LineChart*>())
    findChild<LineChart*>(chart->objectName())->zoom_like(*chart);
  // Queued, since these tabs are not yet in the window that the dialog belongs over.
  if (other.findChild<ReportDialog*>()->isVisible())
    QTimer::singleShot(0, findChild<ReportDialog*>(), &QWidget::show);
}

}  // namespace explorer::ui
