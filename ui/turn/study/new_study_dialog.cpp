#include "ui/turn/study/new_study_dialog.hpp"

#include <QPlainTextEdit>

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/layout.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace holdem;

NewStudyDialog::NewStudyDialog(QWidget* parent, Result<void> solvable)
    : QDialog(parent),
      solvable_(std::move(solvable)),
      kind_(inputs_, "flop-kind",
            {{"sample", Kind::sample}, {"all", Kind::all}, {"list", Kind::list}}),
      count_(inputs_, "sample-size", {1, kFlopClassCount, true}, 25),
      seed_(inputs_, "sample-seed", {0, 1e9, true}, 1),
      equity_only_(inputs_, "equity-only"),
      list_(new QPlainTextEdit),
      encoding_(new EncodingChoice("flops-encoding")),
      problem_(new Note(Tone::error, "flops-problem")),
      notes_(new Note(Tone::plain, "flops-notes")),
      start_(button("start-study", tr("Choose a file and start…"), this, [this] { accept(); })) {
  setWindowTitle(tr("New study"));
  setAttribute(Qt::WA_DeleteOnClose);
  list_->setPlaceholderText("Ks7d2c\nAs Qd Jh");
  list_->setAccessibleName(tr("Flops"));
  list_->setTabChangesFocus(true);
  list_->setObjectName("flop-list");
  list_->setLineWrapMode(QPlainTextEdit::NoWrap);

  auto* sample = new Form;
  sample->add(tr("Sample size"), field_for(count_)->for_number());
  sample->add(tr("Seed"), field_for(seed_)->for_number(),
              tr("The same seed gives the same sample."));
  const auto ask_for_list = [this] {
    if (const QString path =
            ask_open_path(this, tr("Lists of flops (*.txt *.csv *.tsv);;All files (*)"));
        !path.isEmpty())
      open_list(path);
  };
  auto* form = new Form(tokens::kGap);
  form->add_under(
      tr("Flops"),
      choice_for(kind_, labels<Kind>({{Kind::sample, tr("A sample, stratified by texture")},
                                      {Kind::all, tr("All 1,755, with their weights")},
                                      {Kind::list, tr("A list that I paste or open")}})));
  form->add_wide(sample_ = sample);
  form->add_wide({list_, 1});
  form->add_wide(row_of({button("open-flops", tr("Open a list…"), this, ask_for_list), {}}));
  form->add_wide(encoding_);
  form->add_wide(problem_);
  form->add_wide(notes_);
  form->add_wide(box_for(equity_only_, tr("Equity only, with no solving")));
  form->add_wide(
      new Note(Tone::quiet, {},
               tr("The study takes the situation, the line and the player as they are now, but no "
                  "locks. If you choose an existing study with the same settings, the flops are "
                  "added to it.")));
  setLayout(column_of({form, row_of({{}, start_, button("cancel-study", tr("Cancel"), this, [this] {
                                       reject();
                                     })})}));
  pad(*this);
  order_tab_stops(*this);
  start_->setDefault(true);

  connect(&inputs_, &Inputs::edited, this, &NewStudyDialog::show_choice);
  connect(list_, &QPlainTextEdit::textChanged, this, &NewStudyDialog::show_choice);
  connect(encoding_, &EncodingChoice::reading_wanted, this,
          [this](const std::string& encoding) { open_list(QString(path_), encoding); });
  show_choice();
  resize(480, 500);
}

void NewStudyDialog::open_list(const QString& path, const std::string& encoding) {
  kind_.set(Kind::list);
  const auto decoded = read_text(path_ = path, kMostFlopListBytes, encoding);
  encoding_->show_file(TextFile::read_as(path, encoding, decoded));
  if (decoded) {
    list_->setPlainText(qt_text(decoded->text));
  } else {
    problem_->say(translated(decoded.error().cause));
  }
}

Result<FlopListReading> NewStudyDialog::listed() const {
  return read_flop_list(list_->toPlainText().toStdString());
}

FlopList NewStudyDialog::flops() const {
  if (kind_.value() == Kind::list) return listed().value().flops;
  return kind_.value() == Kind::all ? all_flops()
                                    : sample_flops(static_cast<int>(count_.value()),
                                                   static_cast<std::uint32_t>(seed_.value()));
}

void NewStudyDialog::show_choice() {
  const bool sampled = kind_.value() == Kind::sample;
  sample_->setEnabled(sampled);
  list_->setEnabled(kind_.value() == Kind::list);
  const auto list = list_->isEnabled() ? listed() : FlopListReading();
  const Result<void> outcome = solvable_ || equity_only() ? without_value(list) : solvable_;
  problem_->say(outcome ? QString() : translated(outcome.error().cause));
  notes_->say(list && list_->isEnabled() ? summary_of(*list) : QString());
  start_->setEnabled(outcome && (!sampled || (count_.is_readable() && seed_.is_readable())));
}

QString NewStudyDialog::summary_of(const FlopListReading& list) {
  const auto [least, most] = std::ranges::minmax(list.flops, {}, &WeightedFlop::weight);
  return tr("Flops: %1. Weights: from %2 to %3.")
             .arg(fixed(static_cast<double>(list.flops.size()), 0), plain_number(least.weight),
                  plain_number(most.weight)) +
         (list.notes.empty() ? QString() : '\n' + translated(list.notes, 4));
}

}  // namespace explorer::ui
