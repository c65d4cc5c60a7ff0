#include "ui/page/view.hpp"

#include <QFrame>
#include <QLayout>
#include <QStackedLayout>

#include "ui/design/buttons.hpp"
#include "ui/design/export.hpp"

namespace explorer::ui {

View::View()
    : headline_(new QWidget),
      answers_(new QStackedLayout(headline_)),
      bodies_(new QStackedLayout),
      need_sentence_(Answer::sentence("need")),
      need_reason_(new Note(Tone::plain, "need-reason")),
      need_action_(button("need-action", {}, this, [this] {
        if (need_ && need_->act) Need(*need_).act();
      })) {
  need_reason_->setAlignment(Qt::AlignCenter);
}

void View::arrange(std::initializer_list<Part> answers, QLayout* body, QWidget* controls) {
  setLayout(controls == nullptr ? column_of({bodies_}) : column_of({controls, {bodies_, 1}}));
  answers_->addWidget(holder_of(row_of(answers)));
  answers_->addWidget(need_sentence_);
  bodies_->addWidget(holder_of(body));
  bodies_->addWidget(new Panel(column_of({{}, need_reason_, row_of({{}, need_action_, {}}), {}})));
}

void View::follow(Work& work, std::vector<Panel*> panels, std::function<QString()> subject) {
  followed_.push_back({&work, std::move(panels), std::move(subject)});
}

void View::set_watched(bool watched) {
  for (const Followed& each : followed_) each.work->set_watched(watched);
  for (Work* work : watched_too_) work->set_watched(watched);
}

void View::show_model() {
  need_.reset();
  refresh();
  for (QStackedLayout* stack : {answers_, bodies_}) stack->setCurrentIndex(need_ ? 1 : 0);
  if (need_) {
    need_sentence_->say({}, need_->sentence, {});
    need_reason_->say(need_->reason);
    need_action_->setText(need_->action);
    need_action_->setVisible(!need_->action.isEmpty());
    return;
  }
  for (const auto& [work, panels, subject] : followed_) {
    const QString words = subject ? subject() : QString();
    for (const Panel* panel : panels) {
      for (QWidget* part : panel->findChildren<QFrame*>()) {
        if (auto* exportable = dynamic_cast<Exportable*>(part))
          exportable->set_subject(words, work->is_stale());
      }
    }
  }
}

void View::dim_what_is_stale(bool spare_working) {
  for (const Followed& each : followed_) {
    const bool is_spared = spare_working && each.work->status().kind == Status::Kind::working;
    // One that is dim already stays so.
    for (Panel* panel : each.panels)
      panel->set_dimmed(each.work->is_stale() && (!is_spared || panel->is_dimmed()));
  }
}

Work* View::first_stale() const {
  const auto found =
      std::ranges::find_if(followed_, [](const Followed& each) { return each.work->is_stale(); });
  return found == followed_.end() ? nullptr : found->work;
}

bool View::has_need() const { return need_.has_value(); }

void View::take_keyboard() {
  need_ && need_->act ? need_action_->setFocus(Qt::ShortcutFocusReason) : setFocus();
}

void View::show_need(Need need) { need_ = std::move(need); }

void View::show_need_of(Work& work, const QString& coming) {
  const Status status = work.status();
  if (status.kind == Status::Kind::working) {
    show_need({tr("Calculating…"), coming});
  } else if (status.kind == Status::Kind::stopped) {
    show_need({tr("Stopped before there was an answer"), {}, tr("Run again"), [&work] {
                 work.resume();
               }});
  } else {
    show_need({tr("There is no answer to these inputs"), translated(status.cause)});
  }
}

}  // namespace explorer::ui
