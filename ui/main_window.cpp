#include "ui/main_window.hpp"

#include <QTabWidget>

#include "ui/blackjack/blackjack_page.hpp"
#include "ui/turn/turn_page.hpp"
#include "ui/video_poker/video_poker_page.hpp"

namespace explorer::ui {

MainWindow::MainWindow(JobRunner& runner) : tabs_(new QTabWidget) {
  setWindowTitle("Strategy Explorer");
  tabs_->setObjectName("tabs");
  tabs_->setDocumentMode(true);
  tabs_->addTab(new BlackjackPage(runner), tr("Blackjack"));
  tabs_->addTab(new VideoPokerPage(runner), tr("Video poker"));
  tabs_->addTab(new TurnPage(runner), tr("Turn cards"));
  setCentralWidget(tabs_);
  resize(1280, 770);
}

}  // namespace explorer::ui
