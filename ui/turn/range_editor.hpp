#pragma once

#include "core/holdem/range.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

class Choice;
class EncodingChoice;
class HandGrid;

// One range as a grid to paint and as text, kept in step.
class RangeEditor : public QWidget {
  Q_OBJECT

 public:
  RangeEditor(Inputs& inputs, const QString& id, const QString& title, const std::string& example);

  const holdem::Range& range() const { return range_; }
  Field* field() const { return text_; }
  void set_board(CardSet board);
  void open(const QString& path);
  bool file_has_both_players() const;

 signals:
  void changed();

 private:
  void read_file(const QString& path, const std::string& encoding);
  void take_from_file(int item);
  void show_warnings(const std::vector<Message>& warnings);
  void paint(holdem::HandClass hand, bool starts_stroke);
  Table weights() const;
  void show_range();

  std::string seat_;  // "OOP" or "IP".
  holdem::Range range_;
  CardSet board_;
  double stroke_weight_ = 1;
  std::vector<holdem::RangeEntry> opened_;
  ValueField<holdem::RangeReading>* text_;
  NumberField* weight_;
  HandGrid* grid_;
  Choice* in_file_;
  EncodingChoice* encoding_;
  Note* file_problem_;
  Note* warnings_;
  Note* count_;
};

}  // namespace explorer::ui
