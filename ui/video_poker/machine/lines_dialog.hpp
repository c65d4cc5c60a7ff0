#pragma once

#include <QDialog>

#include "ui/design/choice.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

class QCheckBox;

namespace explorer::ui {

// The deck, the bet and what each line asks of a hand. The tab follows every edit at once.
class LinesDialog : public QDialog {
  Q_OBJECT

 public:
  LinesDialog(VideoPokerModel& model, QWidget* parent);

 private:
  QLayout* deck_row();
  QWidget* line_form();
  Choice* count_choice(const QString& id, int most,
                       std::optional<int> video_poker::Condition::* count);
  void refresh();
  void show_line();

  VideoPokerModel& model_;
  Choice* deck_ = nullptr;
  QCheckBox* deuces_ = nullptr;
  TableView* list_;
  Form* form_ = nullptr;
  Choice* pattern_ = nullptr;
  Choice* wilds_ = nullptr;
  Choice* jokers_ = nullptr;
  QWidget* ranks_ = nullptr;
  QWidget* kickers_ = nullptr;
  QWidget* add_;
  QWidget* remove_;
  Label* payout_;
  Note* slips_;
};

}  // namespace explorer::ui
