#include "ui/practice/practice_view.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTabBar>
#include <QTimer>

#include "core/common/assert.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/field.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/page/bindings.hpp"
#include "ui/practice/history_bar.hpp"
#include "ui/practice/reply_buttons.hpp"
#include "ui/practice/standing_panels.hpp"

namespace explorer::ui {

PracticeView::PracticeView(PracticeModel& model, const QString& game)
    : model_(model),
      standing_(new StandingPanels(model, game, this)),
      history_(new HistoryBar(model)),
      verdict_(new Label(Tone::heading, tokens::kSentenceText, "verdict")),
      cost_(new Label(Tone::plain, tokens::kBodyText, "verdict-cost")),
      values_(new TableView(game + "-choices", tr("What each choice is worth"))),
      waiting_(new Note(Tone::quiet, "practice-keys", " ")),
      rule_(new Note(Tone::plain, "verdict-rule", " ")),
      open_(link("open-analyzer", {}, this, [this] { open_analyzer(); })),
      next_(button("next-question", tr("Next (Space)"), this, [this] { confirm(); })) {}

QWidget* PracticeView::option(QComboBox* choice, const QString& name, const QString& tip) {
  choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  choice->setMinimumContentsLength(0);
  choice->setAccessibleName(name);
  choice->setToolTip(tooltip(tip));
  return choice;
}

QLayout* PracticeView::stake_field(TextInput& input, const QString& label, const QString& tip) {
  constexpr int kWidth = 56;
  QLayout* row = labelled_field(input, label, kWidth, tip);
  row->itemAt(1)->widget()->setObjectName(input.name() + "-again");
  return row;
}

void PracticeView::arrange_practice(QLayout* options, QWidget* stakes, std::vector<Stage*> stages) {
  using practice::Dealing;
  stages_ = std::move(stages);
  QWidget* dealing = option(
      choice_for(model_.dealing,
                 labels<Dealing>({{Dealing::leaning, tr("Deal what matters")},
                                  {Dealing::as_the_game, tr("Deal as the game does")}})),
      tr("Dealing"),
      tr("What matters are hands that come often and cost much when missed, and those that you "
         "have missed, which come back at growing intervals."));
  QBoxLayout* controls = row_of({options, dealing, {}});
  if (stakes != nullptr) controls->addWidget(stakes);

  question_panel_ = make_question_panel();
  Panel* leaks = standing_->leaks_panel();
  Panel* progress = standing_->progress_panel();
  QWidget* side = holder_of(column_of({leaks, {progress, 1}}));
  arrange(
      {{standing_->share, 36}, {standing_->amount, 39}, {standing_->right, 25}},
      column_of({{row_of({{new Room(question_panel_), 59}, {new Room(side), 41}}), 1}, history_},
                tokens::kTight),
      holder_of(controls));
  const auto about = [this] { return subject(); };
  follow(model_.asked, {question_panel_}, about);
  follow(model_.summarized,
         {standing_->share, standing_->amount, standing_->right, leaks, progress}, about);
  add_keys();
}

Panel* PracticeView::make_question_panel() {
  QBoxLayout* column = column_of({}, tokens::kTight);
  for (Stage* each : stages_) column->addWidget(each);
  for (QPushButton* each : {open_, next_}) {
    each->setFocusPolicy(Qt::TabFocus);
    keep_room_when_hidden(*each);
  }
  values_->fit_rows(19, 28);
  values_->setSelectionMode(QAbstractItemView::NoSelection);
  waiting_->setAlignment(Qt::AlignCenter);
  rule_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  rule_->setMinimumHeight(2 * rule_->fontMetrics().lineSpacing());
  column->addSpacing(tokens::kTight);
  column->addLayout(row_of({{verdict_, 1}, next_}, tokens::kTight));
  column->addWidget(cost_);
  column->addWidget(values_, 1);
  column->addWidget(waiting_, 1);
  column->addWidget(rule_);
  return (new Panel(column))->titled(QString(), {open_});
}

void PracticeView::add_keys() {
  drill_key(this, {Qt::Key_A}, [this] { open_analyzer(); });
  QShortcut* go =
      drill_key(this, {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}, [this] { confirm(); });
  connect(qApp, &QApplication::focusChanged, go, [this, go](QWidget* before, QWidget* now) {
    go->setEnabled(!takes_space(now));
    // Once an option's list has closed, the keys are the question's again. Queued, or the Enter
    // that closed it would answer.
    if (const auto* choice = qobject_cast<QComboBox*>(now);
        choice != nullptr && isAncestorOf(choice) && before == choice->view())
      QTimer::singleShot(0, this, &PracticeView::give_keyboard_to_question);
    // The tab's own inputs too, or the next answer would be typed into one.
    if (const auto* field = qobject_cast<Field*>(now);
        field != nullptr && field->window() == window() && !question_panel_->isAncestorOf(field))
      connect(field, &Field::returnPressed, this, &PracticeView::return_from_field,
              Qt::UniqueConnection);
  });
}

void PracticeView::return_from_field() {
  if (isVisible() && qobject_cast<Field*>(sender())->problem().isEmpty())
    give_keyboard_to_question();
}

// The focus stays on the question, so the keys that it leaves scroll the choices.
void PracticeView::keyPressEvent(QKeyEvent* event) {
  static const std::map<int, QScrollBar::SliderAction> scrolling{
      {Qt::Key_Up, QScrollBar::SliderSingleStepSub},
      {Qt::Key_Down, QScrollBar::SliderSingleStepAdd},
      {Qt::Key_PageUp, QScrollBar::SliderPageStepSub},
      {Qt::Key_PageDown, QScrollBar::SliderPageStepAdd}};
  if (const auto found = scrolling.find(event->key());
      found != scrolling.end() && values_->isVisible()) {
    values_->verticalScrollBar()->triggerAction(found->second);
  } else {
    View::keyPressEvent(event);
  }
}

// Whoever has moved to a control means Space and Enter for it.
bool PracticeView::takes_space(const QWidget* focused) const {
  return focused != nullptr && focused != this && focused != values_ &&
         qobject_cast<const Stage*>(focused) == nullptr &&
         qobject_cast<const QTabBar*>(focused) == nullptr;
}

void PracticeView::set_watched(bool watched) {
  View::set_watched(watched);
  if (watched) model_.read_again();
  wants_keyboard_ = false;
}

void PracticeView::take_keyboard() {
  model_.go_on();
  give_keyboard_to_question();
}

void PracticeView::give_keyboard_to_question() {
  wants_keyboard_ = true;
  show_model();
  View::take_keyboard();  // Until there is a question, so that no key lands in a field.
}

Stage& PracticeView::stage() const {
  const auto found = std::ranges::find_if(stages_, [this](const Stage* each) {
    return each->shows(*model_.asked.value()->dealt.question);
  });
  EXPLORER_ASSERT(found != stages_.end());
  return **found;
}

void PracticeView::refresh() {
  show_options();
  if (has_need()) return;
  const Status::Kind standing = model_.asked.status().kind;
  if (!model_.asked.value() || standing == Status::Kind::failed) {
    show_need_of(model_.asked, coming());
    return;
  }
  show_question();
  standing_->refresh(stage());
  history_->refresh();
  // Queued, since the view may only now be coming out of a need.
  if (!model_.asked.is_stale() && std::exchange(wants_keyboard_, false))
    QTimer::singleShot(0, this, [this] { stage().take_keyboard(); });
}

void PracticeView::show_question() {
  const Stage::Asked& asked = *model_.asked.value();
  Stage& front = stage();
  for (Stage* each : stages_) each->setVisible(each == &front);
  front.show_asked(asked);
  front.setAccessibleDescription(front.prompt(asked));
  question_panel_->set_title(front.prompt(asked));
  question_panel_->set_hint(asked.dealt.is_review() ? tr("you missed this before") : QString());
  open_->setText(tr("%1 (A)").arg(front.analyzer(asked)));

  const bool is_answered = asked.given.has_value();
  if (!is_answered && (open_->hasFocus() || next_->hasFocus() || values_->hasFocus()))
    front.setFocus();
  for (QWidget* part : std::initializer_list<QWidget*>{open_, next_, values_})
    part->setVisible(is_answered);
  waiting_->setVisible(!is_answered);
  if (is_answered) {
    show_lesson(asked);
    return;
  }
  verdict_->clear();
  cost_->clear();
  rule_->setText(" ");
  waiting_->setText(model_.asked.is_stale() && !coming().isEmpty()
                        ? coming()
                        : front.keys(asked) + '\n' +
                              tr("What each choice is worth then appears here."));
}

void PracticeView::show_lesson(const Stage::Asked& asked) {
  const Stage::Lesson lesson = stage().lesson(asked);
  verdict_->set_tone(asked.given->is_right ? Tone::heading : Tone::error);
  verdict_->setText(asked.given->is_right ? tr("✓ Right")
                                          : tr("✗ Wrong: %1").arg(lesson.correction));
  cost_->setText(lesson.cost);
  rule_->setText(lesson.rule);
  values_->set_table(lesson.values);
  values_->mark(lesson.own_row ? std::optional(static_cast<int>(*lesson.own_row)) : std::nullopt);
  if (std::exchange(lesson_shown_for_, asked.number) != asked.number) values_->scrollToTop();
}

void PracticeView::confirm() {
  if (model_.awaits_answer()) {
    stage().confirm();
  } else if (model_.is_answered()) {
    model_.go_on();
    show_question();  // At once, since the next key may come before the page is refreshed.
  }
}

void PracticeView::open_analyzer() {
  // A copy, since opening it may change the drill.
  if (model_.is_answered()) stage().open_analyzer(Stage::Asked(*model_.asked.value()));
}

}  // namespace explorer::ui
