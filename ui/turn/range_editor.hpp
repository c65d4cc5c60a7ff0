#pragma once

#include "core/holdem/range.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

class Choice;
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

 signals:
  void changed();

 private:
  void paint(holdem::HandClass hand, bool starts_stroke);
  Table weights() const;
  void show_range();

  holdem::Range range_;
  CardSet board_;
  double stroke_weight_ = 1;
  std::vector<holdem::NamedRange> opened_;
  ValueField<holdem::Range>* text_;
  NumberField* weight_;
  HandGrid* grid_;
  Choice* in_file_;
  Note* count_;
};

}  // namespace explorer::ui
