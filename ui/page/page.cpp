#include "ui/page/page.hpp"

#include <QDialog>
#include <QEvent>
#include <QFrame>
#include <QHideEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QShowEvent>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>

#include "core/common/assert.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/export.hpp"
#include "ui/design/fold.hpp"

namespace explorer::ui {

Page::Page(TabModel& model, const QString& name)
    : view_tabs_(new QTabBar),
      headlines_(new QStackedWidget),
      views_(new QStackedWidget),
      status_(new StatusLine("status", StatusLine::Shape::one_line)),
      scroller_(new QScrollArea) {
  constexpr int kTickMs = 60;
  setObjectName(name);
  view_tabs_->setObjectName("views");
  view_tabs_->setAccessibleName(tr("Views"));
  view_tabs_->setExpanding(false);
  view_tabs_->setUsesScrollButtons(false);
  headlines_->setFixedHeight(tokens::kHeadlineHeight);
  refresh_due_.setSingleShot(true);
  connect(&refresh_due_, &QTimer::timeout, this, &Page::refresh);
  tick_.setInterval(kTickMs);
  connect(&tick_, &QTimer::timeout, this, &Page::show_status);
  connect(&model, &TabModel::changed, this, &Page::invalidate);
  connect(status_, &StatusLine::acted, this, &Page::act_on_status);
  connect(view_tabs_, &QTabBar::currentChanged, this, [this](int index) {
    if (views_->isAncestorOf(window()->focusWidget())) view_tabs_->setFocus();
    headlines_->setCurrentIndex(index);
    views_->setCurrentIndex(index);
    refresh();
  });
}

void Page::arrange(QWidget* inputs, QWidget* footer) {
  using tokens::kPadding;
  // A scroll bar comes in the right margin, and so moves nothing.
  const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 1;
  inputs->setContentsMargins(kPadding, kPadding, kPadding - bar, kPadding);
  scroller_->setWidget(holder_of(column_of({inputs, {}}, 0)));
  scroller_->widget()->setFixedWidth(tokens::kSidebarWidth - bar);
  scroller_->setWidgetResizable(true);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setBackgroundRole(QPalette::Base);
  QBoxLayout* side = column_of({{scroller_, 1}}, 0);
  side->setContentsMargins(0, 0, 1, 0);
  if (footer != nullptr) {
    footer->setContentsMargins(kPadding, tokens::kTight, kPadding, tokens::kGap);
    side->addWidget(footer);
  }
  auto* sidebar = new Surface(side, Qt::RightEdge);
  sidebar->setFixedWidth(tokens::kSidebarWidth);

  QBoxLayout* results =
      column_of({headlines_, row_of({view_tabs_, {status_, 1}, exports_link()})}, 2);
  results->addSpacing(tokens::kTight);
  results->addWidget(views_, 1);
  results->setContentsMargins(kPadding, tokens::kGap + 2, kPadding, tokens::kGap + 2);
  setLayout(row_of({sidebar, {holder_of(results), 1}}, 0));
}

QWidget* Page::exports_link() {
  QPushButton* opener = link("view-exports", tr("Copy or save…"), this, [] {});
  connect(opener, &QPushButton::clicked, this, [this, opener] {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    list_exports(*this, *menu);
    menu->popup(opener->mapToGlobal(opener->rect().bottomRight()) -
                QPoint(menu->sizeHint().width(), 0));
  });
  return opener;
}

void Page::add_view(const QString& name, const QString& title, View* view) {
  EXPLORER_ASSERT(view_count() < kMostViews);
  view->setObjectName(objectName() + '.' + name);
  headlines_->addWidget(view->headline());
  views_->addWidget(view);
  view_tabs_->addTab(title);
}

int Page::view_count() const { return views_->count(); }
View& Page::current_view() const { return *qobject_cast<View*>(views_->currentWidget()); }
void Page::show_view(const QWidget* view) { view_tabs_->setCurrentIndex(views_->indexOf(view)); }

void Page::turn_view_by(int steps) {
  view_tabs_->setCurrentIndex((view_tabs_->currentIndex() + steps + view_count()) % view_count());
}

QStringList Page::place() const {
  QStringList names{current_view().objectName()};
  for (const Fold* fold : findChildren<Fold*>()) {
    if (fold->is_open()) names << fold->objectName();
  }
  return names;
}

void Page::go_to(const QStringList& place) {
  for (const View* view : findChildren<View*>()) {
    if (place.contains(view->objectName())) show_view(view);
  }
  for (Fold* fold : findChildren<Fold*>()) fold->set_open(place.contains(fold->objectName()));
}

void Page::reveal(QWidget* control) {
  for (QWidget* part = control; part != this; part = part->parentWidget()) {
    if (auto* fold = qobject_cast<Fold*>(part)) fold->set_open(true);
    if (qobject_cast<QDialog*>(part) != nullptr) part->show();
    const int index = std::max(views_->indexOf(part), headlines_->indexOf(part));
    if (index >= 0) view_tabs_->setCurrentIndex(index);
  }
  // Queued, since a section that has just opened is not yet laid out.
  if (scroller_->isAncestorOf(control))
    QTimer::singleShot(0, control, [this, control] { scroller_->ensureWidgetVisible(control); });
}

void Page::show_field(const QString& input) {
  auto* field = findChild<QLineEdit*>(input);
  reveal(field);
  field->setFocus();
}

void Page::show_practice() {
  view_tabs_->setCurrentIndex(view_count() - 1);
  current_view().take_keyboard();
}

void Page::offer_card(View* view, Work& work, std::function<Sheet()> make) {
  card_ = std::make_unique<PaperCard>(PaperCard{view, &work, std::move(make)});
}

void Page::make_card(CardUse use) {
  show_view(card_->view);
  card_->wanted_for = std::move(use);
  invalidate();
}

// Queued, since the dialogs run an event loop in which the page may be refreshed again.
void Page::print_card() {
  make_card([this](const Sheet& sheet) {
    QTimer::singleShot(0, this, [this, sheet] { print_with_dialog(this, sheet); });
  });
}

void Page::save_card() {
  make_card([this](const Sheet& sheet) {
    QTimer::singleShot(0, this, [this, sheet] { save_as_pdf(this, sheet); });
  });
}

QLayout* Page::paper_actions() {
  return row_of({link("print-link", tr("Print…"), this, [this] { print_card(); }),
                 link("pdf-link", tr("Save as PDF…"), this, [this] { save_card(); })},
                0);
}

void Page::hand_over_card() {
  if (!card_ || !card_->wanted_for) return;
  const Status::Kind standing = card_->work->status().kind;
  if (standing == Status::Kind::working && watched_ == card_->view) return;
  const CardUse use = std::exchange(card_->wanted_for, {});
  if (standing == Status::Kind::current) use(card_->make());
  if (standing == Status::Kind::held) show_field(card_->work->status().input);
}

// One edit may change the model several times, and the page follows once, before it is painted.
void Page::invalidate() {
  constexpr int kPatienceMs = 30;
  const int wait = is_answer_near() ? kPatienceMs : 0;
  if (!refresh_due_.isActive() || wait < refresh_due_.interval()) refresh_due_.start(wait);
}

void Page::refresh() {
  if (isVisible()) watch(&current_view());
  refresh_due_.stop();
  if (!isVisible()) return;
  show_inputs();
  current_view().show_model();
  show_status();
  hand_over_card();
}

void Page::watch(View* view) {
  if (watched_ == view) return;
  if (View* before = std::exchange(watched_, view)) before->set_watched(false);
  if (view != nullptr) view->set_watched(true);
}

void Page::show_status() {
  constexpr int kDimAfterMs = 120;
  constexpr int kOfferStopAfterMs = 500;
  View& view = current_view();
  const Status status = view.first_stale() != nullptr ? view.first_stale()->status() : Status();
  const bool is_working = status.kind == Status::Kind::working && isVisible();
  if (is_working && !tick_.isActive()) {
    working_for_.start();
    tick_.start();
  }
  if (!is_working) tick_.stop();
  view.dim_what_is_stale(is_working && working_for_.elapsed() < kDimAfterMs);

  StatusLine::Words words{caution(), {}, Tone::error};
  if (is_working && working_for_.elapsed() >= kOfferStopAfterMs) {
    words = {
        tr("Calculating: %1 s").arg(fixed(static_cast<double>(working_for_.elapsed()) / 1000, 1)),
        tr("Stop")};
  } else if (status.kind == Status::Kind::held) {
    const auto* field = findChild<QLineEdit*>(status.input);
    words = {tr("Out of date. %1: %2").arg(field->accessibleName(), translated(status.cause)),
             tr("Show"), Tone::error};
  } else if (status.kind == Status::Kind::stopped && !view.has_need()) {
    words = {tr("Out of date: these figures are of earlier inputs."), tr("Calculate"), Tone::error};
  } else if (status.kind == Status::Kind::failed && !view.has_need()) {
    words = {tr("Out of date. %1").arg(translated(status.cause)), {}, Tone::error};
  }
  status_->say(words);
}

void Page::act_on_status() {
  Work* work = current_view().first_stale();
  if (work == nullptr) return;
  const Status status = work->status();
  if (status.kind == Status::Kind::held) {
    show_field(status.input);
  } else {
    status.kind == Status::Kind::working ? work->stop() : work->resume();
  }
}

void Page::showEvent(QShowEvent* /*event*/) { refresh(); }

void Page::hideEvent(QHideEvent* /*event*/) {
  watch(nullptr);
  tick_.stop();
}

// Charts hold their colours, and take new ones with new data.
void Page::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) invalidate();
}

}  // namespace explorer::ui
