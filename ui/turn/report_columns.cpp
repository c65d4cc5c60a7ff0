#include "ui/turn/report_columns.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QMenu>

#include "ui/design/buttons.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

namespace {

using namespace holdem;

struct SizeInputs {
  Inputs inputs;
  std::deque<NumberInput> each;
};

}  // namespace

ReportColumns::ReportColumns() : TableView("report-preview", tr("The report's first rows")) {
  connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportColumns::offer_roles);
  connect(this, &TableView::opened, this, [this](int row, int column) {
    if (row == 0) offer_roles(column);
  });
}

QString ReportColumns::role_name(ColumnRole role) {
  return EnumArray<ColumnRole, QString, kColumnRoles.size()>{
      {tr("Ignore"), tr("Flop"), tr("Turn card"), TurnWords::measure(Measure::equity).name,
       TurnWords::measure(Measure::ev).name, "EQR", tr("Bet"), tr("Check")}}[role];
}

QString ReportColumns::title_of(const ReportColumn& column) {
  QString role = role_name(column.role);
  if (column.role != ColumnRole::bet) return role;
  if (column.bet_percent) return role + ' ' + short_number(*column.bet_percent) + '%';
  return column.header_has_size ? role : role + " ?%";
}

void ReportColumns::show_preview(const ReportPreview& preview) {
  columns_ = preview.columns;
  Table table{.rows = {{}}};
  for (const ReportColumn& column : columns_) {
    const QString title = title_of(column);
    table.columns.push_back({title + " ▾", tr("Click to change how this column is read."), title});
    QString header = qt_text(column.header).simplified();
    if (header.isEmpty()) header = tr("Column %1").arg(table.columns.size());
    table.rows[0].push_back({.text = header,
                             .fill = theme::tint(theme::Hue::slate, 0.5),
                             .bold = true,
                             .centered = true});
  }
  for (const auto& cells : preview.rows) {
    auto& row = table.rows.emplace_back();
    for (std::size_t column = 0; column < std::min(cells.size(), columns_.size()); ++column)
      row.push_back({.text = qt_text(cells[column]),
                     .quiet = columns_[column].role == ColumnRole::ignore,
                     .centered = true});
  }
  set_table(columns_.empty() ? Table() : table);
}

void ReportColumns::offer_roles(int column) {
  auto* menu = new QMenu(this);
  menu->setObjectName("column-roles");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const ColumnRole role : kColumnRoles) {
    QAction* action = menu->addAction(role_name(role), this,
                                      [this, column, role] { emit role_chosen(column, role); });
    action->setCheckable(true);
    action->setChecked(role == columns_[column].role);
  }
  if (columns_[column].role == ColumnRole::bet) {
    menu->addSeparator();
    menu->addAction(tr("Set the bet sizes…"), this, &ReportColumns::ask_sizes);
  }
  menu->popup(viewport()->mapToGlobal(QPoint(columnViewportPosition(column), 0)));
}

void ReportColumns::ask_sizes() {
  auto* dialog = new QDialog(this);
  dialog->setObjectName("bet-sizes");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Bet sizes (% pot)"));
  const auto is_in_chips = [](const ReportColumn& column) {
    return column.header_has_size && !column.bet_percent;
  };
  // Chips have no percent until the report is read, so then only the missing sizes are asked for.
  const bool asks_for_all = std::ranges::none_of(columns_, is_in_chips) ||
                            std::ranges::all_of(columns_, [](const ReportColumn& column) {
                              return column.role != ColumnRole::bet || column.header_has_size;
                            });
  auto* form = new Form;
  const auto sizes = std::make_shared<SizeInputs>();
  for (int number = 0; const ReportColumn& column : columns_) {
    ++number;
    if (column.role != ColumnRole::bet || (column.header_has_size && !asks_for_all)) continue;
    NumberInput& size = sizes->each.emplace_back(sizes->inputs, QString("size-%1").arg(number),
                                                 kBetPercentLimits, 100);
    size.show(column.bet_percent ? plain_number(*column.bet_percent) : QString());
    form->add(tr("Column %1").arg(number) + ' ' + qt_text(column.header).simplified().left(24),
              field_for(size)->for_number());
  }
  const auto accept = [this, dialog, sizes] {
    if (!std::ranges::all_of(sizes->each, &NumberInput::is_readable)) return;
    std::vector<double> percents(sizes->each.size());
    std::ranges::transform(sizes->each, percents.begin(), &NumberInput::value);
    dialog->close();
    emit sizes_chosen(qt_text(format_numbers(percents)));
  };
  dialog->setLayout(column_of(
      {form,
       row_of({{},
               button("use-sizes", tr("Use these sizes"), dialog, accept),
               button("cancel-sizes", tr("Cancel"), dialog, [dialog] { dialog->close(); })})}));
  pad(*dialog);
  dialog->setMinimumWidth(340);
  dialog->open();
}

}  // namespace explorer::ui
