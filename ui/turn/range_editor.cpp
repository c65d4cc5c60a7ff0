#include "ui/turn/range_editor.hpp"

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/library_dialog.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QString part_id(const RangeInput& input, const char* part) {
  return qt_text(to_string(input.player())) + '-' + part;
}

QColor weight_fill(double weight) { return theme::tint(theme::Hue::blue, 0.25 + 0.75 * weight); }

QString range_title(const RangeInput& input, const QString& seat) {
  return (input.player() == kOop ? RangeEditor::tr("%1's range (acts first)")
                                 : RangeEditor::tr("%1's range"))
      .arg(seat);
}

// For names that never change.
QString range_title(const RangeInput& input) {
  return range_title(input, TurnWords::player(input.player()));
}

}  // namespace

RangeEditor::RangeEditor(RangeInput& input, LibraryStore& library)
    : input_(input),
      library_(library),
      grid_(new HandGrid(part_id(input, "grid"), range_title(input))),
      in_file_(new Choice(part_id(input, "in-file"))),
      encoding_(new EncodingChoice(part_id(input, "encoding"))),
      file_problem_(new Note(Tone::error, part_id(input, "file-problem"))),
      warnings_(new Note(Tone::quiet, part_id(input, "warnings"))) {
  Field* text = field_for(input.text);
  text->setAccessibleName(range_title(input));
  text->setToolTip(tooltip(
      tr("It also takes ranges from PioSOLVER, GTO Wizard, GTO+, Equilab and MonkerSolver.")));
  Field* brush = field_for(input.brush)->for_number(52);
  in_file_->setAccessibleName(tr("Ranges in the file"));
  grid_->export_as([this] { return weights(); });

  auto* legend = new Legend;
  legend->set_keys({{weight_fill(0.5), "50%"}, {weight_fill(1), "100%"}});
  // Notes come under the grid in a room of their own, so that they never move what is being
  // painted.
  QWidget* notes = holder_of(row_of({{column_of({file_problem_, warnings_, {}}, 0), 1}, legend}));
  notes->setMinimumHeight(2 * warnings_->fontMetrics().lineSpacing());
  const auto ask_and_open = [this] {
    if (const QString path =
            ask_open_path(this, tr("Ranges (*.txt *.ini *.hr *.rng);;All files (*)"));
        !path.isEmpty())
      input_.open(path);
  };
  panel_ =
      new Panel(column_of({row_of({{text, 1},
                                   label_for(brush, tr("Paint %"),
                                             tr("Click or drag over the grid to give hands this "
                                                "weight. Starting on a hand that has it erases."),
                                             Tone::quiet),
                                   brush}),
                           {grid_, 1},
                           in_file_,
                           encoding_,
                           notes},
                          tokens::kTight));
  panel_->titled(
      range_title(input),
      {link(part_id(input, "clear"), tr("Clear"), this, [this] { input_.text.type({}); }),
       link(part_id(input, "example"), tr("Example"), this, [this] { input_.use_example(); }),
       link(part_id(input, "library"), tr("Library…"), this, [this] { show_library(); }),
       link(part_id(input, "open"), tr("Open…"), this, ask_and_open)});
  setLayout(column_of({panel_}));

  connect(grid_, &HandGrid::touched, this,
          [this](HandClass hand, bool starts_stroke) { input_.paint(hand, starts_stroke); });
  connect(in_file_, &Choice::chosen, this, [this] { input_.take_entry(in_file_->currentIndex()); });
  connect(encoding_, &EncodingChoice::reading_wanted, this, [this](const std::string& encoding) {
    input_.open(QString(input_.file().path), encoding);
  });
}

void RangeEditor::show_library() {
  const auto save = [this](const std::string& name) -> Result<void> {
    if (!input_.text.is_readable()) return fail(*input_.text.problem());
    return library_.save(name, input_.range());
  };
  const auto use = [this](const std::string& name) {
    input_.text.type(qt_text(to_string(library_.library().ranges.at(name))));
  };
  (new LibraryDialog(library_, LibraryStore::Shelf::ranges, {save, use}, this))->open();
}

void RangeEditor::refresh(const QString& seat) {
  panel_->set_title(range_title(input_, seat));
  show_file();
  warnings_->say(input_.is_example() && input_.warnings().empty()
                     ? tr("An example range: not solved preflop play")
                     : translated(input_.warnings(), 1));
  warnings_->setToolTip(tooltip(translated(input_.warnings(), 20)));
  grid_->set_subject({}, !input_.text.is_readable());
  grid_->setEnabled(input_.text.is_readable());
  if (std::exchange(drawn_, input_.range()) == input_.range()) return;
  grid_->show_hands([this](HandClass hand, Cell& cell) {
    const double weight = input_.range().weight(hand);
    if (weight > 0) cell.fill = weight_fill(weight);
    cell.quiet = weight == 0;
    cell.bold = weight > 0;
    cell.tip = cell.text + ' ' + short_number(100 * weight) + '%';
    if (weight > 0 && weight < 1) cell.text += '\n' + fixed(100 * weight, 0);
  });
}

void RangeEditor::show_file() {
  Choice::Items names;
  for (const auto& [name, reading] : input_.entries())
    names.push_back(
        {qt_text(name), reading ? qt_text(name) : tr("%1 (cannot be read)").arg(qt_text(name))});
  in_file_->set_items(names);
  in_file_->setCurrentIndex(input_.entry());
  in_file_->setVisible(names.size() > 1);
  encoding_->show_file(input_.file());
  file_problem_->say(input_.file_problem() ? described(*input_.file_problem()) : QString());
}

Table RangeEditor::weights() const {
  Table table{{{tr("Hand")}, {tr("Weight %")}}};
  for (const HandClass hand : HandGrid::hands())
    table.rows.push_back(
        {{qt_text(to_string(hand))}, percent_cell(input_.range().weight(hand), 1)});
  return table;
}

}  // namespace explorer::ui
