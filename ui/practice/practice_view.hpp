#pragma once

#include "ui/page/view.hpp"
#include "ui/practice/stage.hpp"

class QComboBox;

namespace explorer::ui {

class HistoryBar;
class StandingPanels;
class TableView;

// What every tab's Practice has: the question, what is learnt from its answer, and the standing.
// A tab gives its options, and a stage for each kind of question.
class PracticeView : public View {
  Q_OBJECT

 public:
  void set_watched(bool watched) override;
  void take_keyboard() override;

 protected:
  PracticeView(PracticeModel& model, const QString& game);

  // `options` stand before the way of dealing, and `stakes` at the row's far end.
  void arrange_practice(QLayout* options, QWidget* stakes, std::vector<Stage*> stages);
  static QWidget* option(QComboBox* choice, const QString& name, const QString& tip);
  // For an input whose own field is in another view.
  static QLayout* stake_field(TextInput& input, const QString& label, const QString& tip);

  // It also shows a need, if the tab knows one better than the drill's status does.
  virtual void show_options() {}
  virtual QString subject() const = 0;
  virtual QString coming() const { return {}; }  // While a question is long waited for.

  void refresh() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  Panel* make_question_panel();
  void add_keys();
  bool takes_space(const QWidget* focused) const;
  void give_keyboard_to_question();
  void return_from_field();
  Stage& stage() const;  // Of the question in hand.
  void show_question();
  void show_lesson(const Stage::Asked& asked);
  void confirm();
  void open_analyzer();

  PracticeModel& model_;
  std::vector<Stage*> stages_;
  StandingPanels* standing_;
  HistoryBar* history_;
  Panel* question_panel_ = nullptr;
  Label* verdict_;
  Label* cost_;
  TableView* values_;
  Note* waiting_;
  Note* rule_;
  QPushButton* open_;
  QPushButton* next_;
  int lesson_shown_for_ = -1;
  bool wants_keyboard_ = false;
};

}  // namespace explorer::ui
