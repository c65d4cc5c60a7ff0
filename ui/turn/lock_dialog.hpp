#pragma once

#include <QDialog>
#include <QPushButton>

#include "ui/design/labels.hpp"
#include "ui/models/turn/lock_draft.hpp"
#include "ui/turn/hand_grid.hpp"

namespace explorer::ui {

// Asks which hands to lock at one decision, and what they must do.
class LockDialog : public QDialog {
  Q_OBJECT

 public:
  // `where` says which decision it is.
  LockDialog(std::unique_ptr<LockDraft> draft, const QString& where, QWidget* parent);

  holdem::Lock lock() const { return draft_->lock().value(); }  // Once it is accepted.

 private:
  QWidget* hands_form();
  QLayout* mix_form();
  void refresh();

  std::unique_ptr<LockDraft> draft_;
  HandGrid* grid_;
  Label* count_;
  Note* problem_;
  QPushButton* accept_;
};

}  // namespace explorer::ui
