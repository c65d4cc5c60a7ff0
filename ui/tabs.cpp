#include "ui/tabs.hpp"

#include "ui/blackjack/blackjack_page.hpp"
#include "ui/turn/turn_page.hpp"
#include "ui/video_poker/video_poker_page.hpp"

namespace explorer::ui {

Tabs::Tabs(JobRunner& runner)
    : video_poker_(new VideoPokerPage(runner)),
      turn_(new TurnPage(runner)),
      held_up_(new Note(Note::Tone::error)) {
  setObjectName("tabs");
  setDocumentMode(true);
  addTab(new BlackjackPage(runner), tr("Blackjack"));
  addTab(video_poker_, tr("Video poker"));
  addTab(turn_, tr("Turn cards"));
  // Beside the tabs it moves nothing when it appears.
  held_up_->setObjectName("held-up");
  held_up_->setWordWrap(false);
  held_up_->setContentsMargins(0, 0, 8, 0);
  setCornerWidget(held_up_);
  for (int tab = 0; tab < count(); ++tab) {
    connect(&page(tab).inputs(), &Inputs::changed, this, &Tabs::inputs_changed);
    connect(page(tab).views(), &QTabWidget::currentChanged, this, &Tabs::show_hold_up);
  }
  connect(this, &Tabs::inputs_changed, this, &Tabs::show_hold_up);
  connect(this, &Tabs::currentChanged, this, &Tabs::show_hold_up);
  show_hold_up();
}

// Deleting the pages changes the current tab and view.
Tabs::~Tabs() {
  for (int tab = 0; tab < count(); ++tab) page(tab).views()->disconnect(this);
  disconnect(this);
}

void Tabs::show_hold_up() {
  const Field* field = current_page().bad_field_in_sight();
  held_up_->say(
      field == nullptr
          ? QString()
          : tr("The results are out of date: “%1” cannot be read.").arg(field->accessibleName()));
}

Page& Tabs::page(int index) const { return *qobject_cast<Page*>(widget(index)); }
Page& Tabs::current_page() const { return page(currentIndex()); }

VideoPokerPage& Tabs::show_video_poker() {
  setCurrentWidget(video_poker_);
  return *video_poker_;
}

TurnPage& Tabs::show_turn() {
  setCurrentWidget(turn_);
  return *turn_;
}

Workspace Tabs::inputs() const {
  Workspace workspace;
  for (int tab = 0; tab < count(); ++tab) workspace[kTabKeys[tab]] = page(tab).inputs().values();
  return workspace;
}

Result<void> Tabs::check(const Workspace& workspace) const {
  for (int tab = 0; tab < count(); ++tab) {
    if (const auto checked = page(tab).inputs().check(workspace[kTabKeys[tab]]); !checked)
      return fail(kTabKeys[tab] + ('.' + checked.error().field), checked.error().cause);
  }
  return {};
}

void Tabs::restore(const Workspace& workspace) {
  for (int tab = 0; tab < count(); ++tab) page(tab).inputs().restore(workspace[kTabKeys[tab]]);
}

void Tabs::show_change_to(const Workspace& workspace) {
  for (int step = 0; step < count(); ++step) {
    const int tab = (currentIndex() + step) % count();
    if (page(tab).inputs().values() == workspace[kTabKeys[tab]]) continue;
    setCurrentIndex(tab);
    return;
  }
}

QList<QTabWidget*> Tabs::inner_tabs() const {
  QList<QTabWidget*> found;
  for (int tab = 0; tab < count(); ++tab) found << page(tab).views();
  for (const char* panel : {"table-details", "turn-details", "study-details"})
    found << findChild<QTabWidget*>(panel);
  return found;
}

QStringList Tabs::place() const {
  QStringList place{QString::number(currentIndex())};
  for (const QTabWidget* inner : inner_tabs()) place << QString::number(inner->currentIndex());
  return place;
}

// Qt ignores an index that is out of range, and text that is no number gives the first.
void Tabs::go_to(const QStringList& place) {
  for (int at = 0; QTabWidget * inner : inner_tabs())
    inner->setCurrentIndex(place.value(++at).toInt());
  setCurrentIndex(place.value(0).toInt());
}

void Tabs::take_over(const Tabs& other) {
  restore(other.inputs());
  turn_->adopt_results(*other.turn_);
  go_to(other.place());
}

}  // namespace explorer::ui
