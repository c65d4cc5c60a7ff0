#include "ui/turn/range_editor.hpp"

#include "ui/common/choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/hand_grid.hpp"

namespace explorer::ui {

using namespace holdem;

RangeEditor::RangeEditor(Inputs& inputs, const QString& id, const QString& title,
                         const std::string& example)
    : text_(new ValueField<Range>(parse_range, qt_text(example))),
      weight_(number_field({0, 100}, 100)),
      grid_(new HandGrid(id + "-grid", title)),
      in_file_(new Choice),
      count_(new Note(Note::Tone::plain)) {
  inputs.add(id + "-range", text_);
  text_->setAccessibleName(title);
  text_->setMaxLength(kMostRangeBytes);
  text_->setCursorPosition(0);
  weight_->setObjectName(id + "-weight");
  weight_->setFixedWidth(50);
  count_->setObjectName(id + "-count");
  in_file_->setObjectName(id + "-in-file");
  in_file_->setAccessibleName(tr("Ranges in the file"));
  in_file_->hide();
  grid_->export_as([this] { return weights(); });
  auto* buttons = row_of({label_for(weight_, tr("Paint with (%)"),
                                    tr("Click or drag over the grid to give hands this weight. "
                                       "Starting on a hand that has it erases.")),
                          weight_,
                          {},
                          button(id + "-clear", tr("Clear"), this, [this] { text_->clear(); }),
                          button(id + "-example", tr("Example"), this,
                                 [this, example] { text_->setText(qt_text(example)); }),
                          button(id + "-open", tr("Open…"), this, [this] {
                            open(ask_open_path(this, tr("Ranges (*.txt *.ini);;All files (*)")));
                          })});
  setLayout(column_of({new Note(Note::Tone::heading, title),
                       text_,
                       text_->problem(),
                       in_file_,
                       {grid_, 1},
                       count_,
                       buttons,
                       weight_->problem()}));

  connect(text_, &Field::accepted, this, [this] {
    range_ = text_->value();
    show_range();
    emit changed();
  });
  connect(grid_, &HandGrid::touched, this, &RangeEditor::paint);
  connect(in_file_, &QComboBox::activated, this,
          [this](int item) { text_->setText(qt_text(to_string(opened_[item].range))); });
  range_ = text_->value();
  show_range();
}

void RangeEditor::set_board(CardSet board) {
  if (std::exchange(board_, board) != board) show_range();
}

void RangeEditor::open(const QString& path) {
  if (path.isEmpty()) return;
  const auto ranges = read_path(path, kMostRangeBytes).and_then(read_range_file);
  if (!ranges) {
    text_->set_problem(described(ranges.error()));
    return;
  }
  opened_ = *ranges;
  Choice::Items names;
  for (const NamedRange& range : opened_)
    names.emplace_back(qt_text(range.name), qt_text(range.name));
  in_file_->set_items(names);
  in_file_->setVisible(names.size() > 1);
  emit in_file_->activated(in_file_->currentIndex());
}

void RangeEditor::paint(HandClass hand, bool starts_stroke) {
  const double weight = weight_->value() / 100;
  if (starts_stroke) stroke_weight_ = std::abs(range_.weight(hand) - weight) < 1e-12 ? 0 : weight;
  Range painted = range_;
  painted.set(hand, stroke_weight_);
  text_->setText(qt_text(to_string(painted)));
}

Table RangeEditor::weights() const {
  Table table{{{tr("Hand")}, {tr("Weight %")}}};
  for (const HandClass hand : HandGrid::hands())
    table.rows.push_back({{qt_text(to_string(hand))}, percent_cell(range_.weight(hand), 1)});
  return table;
}

void RangeEditor::show_range() {
  grid_->show_hands([this](HandClass hand, Cell& cell) {
    const double weight = range_.weight(hand);
    cell.bands = {{theme::solid(theme::Hue::blue), 1}};
    cell.band_height = weight;
    cell.quiet = weight == 0;
    cell.tip = cell.text + ' ' + short_number(100 * weight) + '%';
    if (weight > 0 && weight < 1) cell.text += '\n' + fixed(100 * weight, 0);
  });
  count_->say(tr("%1 combos (%2), and %3 on this flop")
                  .arg(short_number(range_.combo_count()),
                       percent(range_.combo_count() / Combo::kCount, 1),
                       short_number(range_.combo_count(board_))));
}

}  // namespace explorer::ui
