#include "ui/turn/study/new_study_dialog.hpp"

#include <QCheckBox>
#include <QPlainTextEdit>

#include "ui/common/choice.hpp"
#include "ui/common/encoding_choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

using namespace holdem;

NewStudyDialog::NewStudyDialog(QWidget* parent)
    : QDialog(parent),
      kind_(new Choice({{"sample", tr("A sample, stratified by texture")},
                        {"all", tr("All 1,755, with their weights")},
                        {"list", tr("A list that I paste or open")}})),
      count_(number_field({1, kFlopClassCount, true}, 25)),
      seed_(number_field({0, 1e9, true}, 1)),
      list_(new QPlainTextEdit),
      equity_only_(new QCheckBox(tr("Equity only, with no solving"))),
      open_(button("open-flops", tr("Open a list…"), this, [this] { ask_for_list(); })),
      encoding_(new EncodingChoice("flops-encoding")),
      problem_(new Note(Note::Tone::error)),
      notes_(new Note(Note::Tone::plain)),
      start_(button("start-study", tr("Choose a file and start…"), this, [this] { accept(); })) {
  setWindowTitle(tr("New study"));
  setAttribute(Qt::WA_DeleteOnClose);
  list_->setPlaceholderText("Ks7d2c\nAs Qd Jh");
  list_->setAccessibleName(tr("Flops"));
  list_->setTabChangesFocus(true);
  list_->setObjectName("flop-list");
  list_->setLineWrapMode(QPlainTextEdit::NoWrap);
  kind_->setObjectName("flop-kind");
  problem_->setObjectName("flops-problem");
  notes_->setObjectName("flops-notes");
  auto* form = new Form;
  form->add(tr("Flops"), kind_->fit_to_items());
  form->add(tr("Sample size"), count_);
  form->add(tr("Seed"), seed_, tr("The same seed gives the same sample."));
  form->add_wide(list_);
  form->add_wide(row_of({open_, {}}));
  form->add_wide(encoding_);
  form->add_wide(problem_);
  form->add_wide(notes_);
  form->add_wide(equity_only_);
  form->add_wide(
      new Note(Note::Tone::quiet,
               tr("The study takes the ranges and the solver's settings as they are now. If you "
                  "choose an existing study with the same settings, the flops are added to it.")));
  setLayout(column_of({form, row_of({{}, start_, button("cancel-study", tr("Cancel"), this, [this] {
                                       reject();
                                     })})}));
  setContentsMargins(12, 12, 12, 12);
  start_->setDefault(true);
  connect(kind_, &Choice::chosen, this, &NewStudyDialog::show_choice);
  for (const Field* field : {count_, seed_})
    connect(field, &Field::typed, this, &NewStudyDialog::show_choice);
  connect(list_, &QPlainTextEdit::textChanged, this, &NewStudyDialog::show_choice);
  connect(encoding_, &EncodingChoice::reading_wanted, this, &NewStudyDialog::read_list);
  show_choice();
  resize(480, 500);
}

void NewStudyDialog::ask_for_list() {
  const QString path = ask_open_path(this, tr("Lists of flops (*.txt *.csv *.tsv);;All files (*)"));
  if (!path.isEmpty()) open_list(path);
}

void NewStudyDialog::open_list(const QString& path) {
  kind_->choose("list");
  encoding_->open(path);
}

void NewStudyDialog::read_list(const QString& path, const std::string& encoding) {
  const auto decoded = read_text(path, kMostFlopListBytes, encoding);
  encoding_->show_outcome(decoded);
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
  if (kind_->key() == "list") return listed().value().flops;
  return kind_->key() == "all" ? all_flops()
                               : sample_flops(static_cast<int>(count_->value()),
                                              static_cast<std::uint32_t>(seed_->value()));
}

bool NewStudyDialog::equity_only() const { return equity_only_->isChecked(); }

void NewStudyDialog::show_choice() {
  const bool sampled = kind_->key() == "sample";
  count_->setEnabled(sampled);
  seed_->setEnabled(sampled);
  list_->setEnabled(kind_->key() == "list");
  const auto list = list_->isEnabled() ? listed() : FlopListReading();
  problem_->say(list ? QString() : translated(list.error().cause));
  notes_->say(list && list_->isEnabled() ? summary_of(*list) : QString());
  start_->setEnabled(list && (!sampled || find_bad_field(*this) == nullptr));
}

QString NewStudyDialog::summary_of(const FlopListReading& list) {
  const auto [least, most] = std::ranges::minmax(list.flops, {}, &WeightedFlop::weight);
  return tr("Flops: %1. Weights: from %2 to %3.")
             .arg(fixed(static_cast<double>(list.flops.size()), 0), plain_number(least.weight),
                  plain_number(most.weight)) +
         (list.notes.empty() ? QString() : '\n' + translated(list.notes, 4));
}

}  // namespace explorer::ui
