#pragma once

#include <QWidget>

#include "ui/design/tables/table.hpp"
#include "ui/models/practice_model.hpp"

namespace explorer::ui {

// One kind of question on screen, and its game's words for what is said of the answers.
class Stage : public QWidget {
  Q_OBJECT

 public:
  using Asked = PracticeModel::Asked;

  struct Lesson {
    QString correction;  // After "Wrong": "Double is right".
    QString cost;        // A sentence.
    Table values;
    std::optional<std::size_t> own_row;
    QString rule;  // The line of the card that applies.
  };
  // How a loss is told.
  struct Terms {
    QString share;      // "Edge that your play gives up"
    QString in_amount;  // The caption of the same as an amount.
    QString basis;      // Of that: "at 100 rounds of 10".
    // Of a loss a round. None while an input that it needs is bad.
    std::function<QString(double loss)> amount;
    QString amount_with_unit = Stage::tr("%1 an hour");
  };

  virtual bool shows(const practice::Question& question) const = 0;
  // The rest are only for a question that it shows. This one is called after every change.
  virtual void show_asked(const Asked& asked) = 0;
  virtual QString prompt(const Asked& asked) const = 0;
  virtual QString keys(const Asked& asked) const = 0;  // How to answer.
  virtual Lesson lesson(const Asked& asked) const = 0;
  virtual Terms terms(const Asked& asked) const = 0;
  virtual QString leak(const Asked& asked, const practice::Answer& example) const = 0;
  virtual QString analyzer(const Asked& asked) const = 0;  // What its link says.
  virtual void open_analyzer(const Asked& asked) = 0;
  virtual void confirm() {}  // Space or Enter, before there is an answer.
  virtual void take_keyboard() { setFocus(); }

 protected:
  explicit Stage(PracticeModel& trainer);

  PracticeModel& trainer() const { return trainer_; }
  // Whether a key or a click now would answer one of this stage's questions.
  bool is_asking() const;
  void give(const practice::Choice& choice);
  void give_choice(std::size_t index) { give(asked_now().dealt.question->choices.at(index)); }
  const Asked& asked_now() const { return *trainer_.asked.value(); }

  // The choices by value, but the right, the best and the given one lead, so that they are in
  // sight.
  static std::vector<std::size_t> teaching_order(const Asked& asked);
  // Its name, its value in orange if that is the best, its cost, and whether it is right or given.
  static std::vector<Cell> choice_row(const Cell& name, const Asked& asked,
                                      const practice::Choice& choice, int decimals,
                                      bool is_signed = true);

 private:
  PracticeModel& trainer_;
};

}  // namespace explorer::ui
