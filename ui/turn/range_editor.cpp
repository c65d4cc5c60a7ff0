#include "ui/turn/range_editor.hpp"

#include "ui/common/choice.hpp"
#include "ui/common/encoding_choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/hand_grid.hpp"

namespace explorer::ui {

using namespace holdem;

namespace {

Result<RangeReading> parse_typed_range(const std::string& text) {
  auto reading = parse_range_with_warnings(text);
  if (reading || parse_range_entries(text).value_or(std::vector<RangeEntry>()).size() < 2)
    return reading;
  return fail(
      Message("pasted-range-file", "This is a file of several ranges. Use Open to pick one."));
}

}  // namespace

RangeEditor::RangeEditor(Inputs& inputs, const QString& id, const QString& title,
                         const std::string& example)
    : seat_(id.toUpper().toStdString()),
      text_(new ValueField<RangeReading>(parse_typed_range, qt_text(example))),
      weight_(number_field({0, 100}, 100)),
      grid_(new HandGrid(id + "-grid", title)),
      in_file_(new Choice),
      encoding_(new EncodingChoice(id + "-encoding")),
      file_problem_(new Note(Note::Tone::error)),
      warnings_(new Note(Note::Tone::plain)),
      count_(new Note(Note::Tone::plain)) {
  inputs.add(id + "-range", text_);
  text_->setAccessibleName(title);
  text_->setCursorPosition(0);
  weight_->setObjectName(id + "-weight");
  weight_->setFixedWidth(50);
  weight_->set_needed(false);
  file_problem_->setObjectName(id + "-file-problem");
  warnings_->setObjectName(id + "-warnings");
  count_->setObjectName(id + "-count");
  in_file_->setObjectName(id + "-in-file");
  in_file_->setAccessibleName(tr("Ranges in the file"));
  in_file_->hide();
  grid_->export_as([this] { return weights(); });
  auto* buttons =
      row_of({label_for(weight_, tr("Paint with (%)"),
                        tr("Click or drag over the grid to give hands this weight. "
                           "Starting on a hand that has it erases.")),
              weight_,
              {},
              button(id + "-clear", tr("Clear"), this, [this] { text_->type_text({}); }),
              button(id + "-example", tr("Example"), this,
                     [this, example] { text_->type_text(qt_text(example)); }),
              button(id + "-open", tr("Open…"), this, [this] {
                open(ask_open_path(this, tr("Ranges (*.txt *.ini *.hr *.rng);;All files (*)")));
              })});
  setLayout(column_of({new Note(Note::Tone::heading, title),
                       text_,
                       text_->problem(),
                       warnings_,
                       in_file_,
                       encoding_,
                       file_problem_,
                       {grid_, 1},
                       count_,
                       buttons,
                       weight_->problem()}));

  connect(text_, &Field::accepted, this, [this] {
    const RangeReading reading = text_->value();
    range_ = reading.range;
    show_warnings(reading.warnings);
    file_problem_->say({});
    show_range();
    emit changed();
  });
  // Painting would write the last good range over what was typed.
  connect(text_, &Field::typed, this, [this] { grid_->setEnabled(!text_->is_bad()); });
  connect(grid_, &HandGrid::touched, this, &RangeEditor::paint);
  connect(in_file_, &QComboBox::activated, this, &RangeEditor::take_from_file);
  connect(encoding_, &EncodingChoice::reading_wanted, this, &RangeEditor::read_file);
  range_ = text_->value().range;
  show_range();
}

void RangeEditor::set_board(CardSet board) {
  if (std::exchange(board_, board) != board) show_range();
}

void RangeEditor::open(const QString& path) {
  if (!path.isEmpty()) encoding_->open(path);
}

bool RangeEditor::file_has_both_players() const { return names_both_players(opened_); }

void RangeEditor::read_file(const QString& path, const std::string& encoding) {
  const auto decoded = read_text(path, kMostRangeBytes, encoding);
  encoding_->show_outcome(decoded);
  const auto entries =
      decoded.and_then([](const DecodedText& file) { return parse_range_entries(file.text); });
  opened_ = entries.value_or(std::vector<RangeEntry>());
  Choice::Items names;
  for (const auto& [name, reading] : opened_)
    names.emplace_back(qt_text(name),
                       reading ? qt_text(name) : tr("%1 (cannot be read)").arg(qt_text(name)));
  const QString earlier = in_file_->key();
  in_file_->set_items(names);
  in_file_->setVisible(names.size() > 1);
  if (!entries) {
    file_problem_->say(translated(entries.error().cause));
    return;
  }
  const auto first_good = std::ranges::find_if(
      opened_, [](const RangeEntry& entry) { return entry.reading.has_value(); });
  if (file_has_both_players()) {
    in_file_->choose(qt_text(seat_));
  } else if (in_file_->key() != earlier && first_good != opened_.end()) {
    in_file_->setCurrentIndex(static_cast<int>(first_good - opened_.begin()));
  }
  take_from_file(in_file_->currentIndex());
}

void RangeEditor::take_from_file(int item) {
  const auto& [name, reading] = opened_[item];
  if (!reading) {
    file_problem_->say(described({name, reading.error().cause}));
    return;
  }
  text_->type_text(qt_text(to_string(reading->range)));
  show_warnings(reading->warnings);
  const auto unread =
      std::ranges::count_if(opened_, [](const RangeEntry& entry) { return !entry.reading; });
  file_problem_->say(unread == 0
                         ? QString()
                         : tr("Other ranges in the file that cannot be read: %1. Choose one "
                              "to see why.")
                               .arg(unread));
}

void RangeEditor::show_warnings(const std::vector<Message>& warnings) {
  warnings_->say(translated(warnings, 2));
}

void RangeEditor::paint(HandClass hand, bool starts_stroke) {
  if (weight_->is_bad()) return;
  const double weight = weight_->value() / 100;
  if (starts_stroke) stroke_weight_ = std::abs(range_.weight(hand) - weight) < 1e-12 ? 0 : weight;
  Range painted = range_;
  painted.set(hand, stroke_weight_);
  text_->type_text(qt_text(to_string(painted)));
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
