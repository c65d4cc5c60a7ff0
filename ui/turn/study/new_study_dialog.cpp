#include "ui/turn/study/new_study_dialog.hpp"

#include <QCheckBox>
#include <QPlainTextEdit>

#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

using namespace holdem;

NewStudyDialog::NewStudyDialog(QWidget* parent)
    : QDialog(parent),
      kind_(new Choice({{"sample", tr("A sample, stratified by texture")},
                        {"all", tr("All 1,755, with their weights")},
                        {"list", tr("A list that I paste")}})),
      count_(number_field({1, kFlopClassCount, true}, 25)),
      seed_(number_field({0, 1e9, true}, 1)),
      list_(new QPlainTextEdit),
      equity_only_(new QCheckBox(tr("Equity only, with no solving"))),
      problem_(new Note(Note::Tone::error)),
      start_(button("start-study", tr("Choose a file and start…"), this, [this] { accept(); })) {
  setWindowTitle(tr("New study"));
  setAttribute(Qt::WA_DeleteOnClose);
  list_->setPlaceholderText("Ks7d2c\nAs Qd Jh");
  list_->setAccessibleName(tr("Flops"));
  list_->setTabChangesFocus(true);
  auto* form = new Form;
  form->add(tr("Flops"), kind_->fit_to_items());
  form->add(tr("Sample size"), count_);
  form->add(tr("Seed"), seed_, tr("The same seed gives the same sample."));
  form->add_wide(list_);
  form->add_wide(problem_);
  form->add_wide(equity_only_);
  form->add_wide(
      new Note(Note::Tone::quiet,
               tr("The study takes the ranges and the solver's settings as they are now. If you "
                  "choose an existing study with the same settings, the flops are added to it.")));
  setLayout(column_of({form, row_of({{}, start_, button("cancel-study", tr("Cancel"), this, [this] {
                                       reject();
                                     })})}));
  setContentsMargins(12, 12, 12, 12);
  connect(kind_, &Choice::chosen, this, &NewStudyDialog::show_choice);
  for (const Field* field : {count_, seed_})
    connect(field, &QLineEdit::textChanged, this, &NewStudyDialog::show_choice);
  connect(list_, &QPlainTextEdit::textChanged, this, &NewStudyDialog::show_choice);
  show_choice();
  resize(460, 400);
}

Result<FlopList> NewStudyDialog::flops() const {
  if (kind_->key() == "list") return parse_flop_list(list_->toPlainText().toStdString());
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
  const Result<void> listed = list_->isEnabled() ? without_value(flops()) : Result<void>();
  problem_->say(listed ? QString() : translated(listed.error().cause));
  start_->setEnabled(listed &&
                     (!sampled || (count_->check(count_->text()) && seed_->check(seed_->text()))));
}

}  // namespace explorer::ui
