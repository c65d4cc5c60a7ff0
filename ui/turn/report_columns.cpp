#include "ui/turn/report_columns.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QMenu>

#include "ui/common/field.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

ReportColumns::ReportColumns() : TableView("report-preview", tr("The report's first rows")) {
  connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportColumns::offer_roles);
  connect(this, &TableView::opened, this, [this](int row, int column) {
    if (row == 0) offer_roles(column);
  });
}

QString ReportColumns::role_name(ColumnRole role) {
  return QStringList{tr("Ignore"),
                     tr("Flop"),
                     tr("Turn card"),
                     TurnWords::measure(Measure::equity).name,
                     TurnWords::measure(Measure::ev).name,
                     "EQR",
                     tr("Bet"),
                     tr("Check")}[static_cast<int>(role)];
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
    table.rows[0].push_back({.text = qt_text(column.header).simplified(),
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
  for (int index = 0; index <= static_cast<int>(ColumnRole::check); ++index) {
    const auto role = static_cast<ColumnRole>(index);
    menu->addAction(role_name(role), this, [this, column, role, columns = columns_] {
      // A role that only one column can have moves here.
      QStringList roles;
      for (const ReportColumn& other : columns)
        roles << qt_text(to_string(
            other.role == role && role != ColumnRole::bet ? ColumnRole::ignore : other.role));
      roles[column] = qt_text(to_string(role));
      emit roles_chosen(roles.join(','));
    });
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
  std::vector<NumberField*> fields;
  for (int number = 0; const ReportColumn& column : columns_) {
    ++number;
    if (column.role != ColumnRole::bet || (column.header_has_size && !asks_for_all)) continue;
    NumberField* field = fields.emplace_back(number_field(kBetPercentLimits, 100));
    field->setObjectName(QString("size-%1").arg(number));
    form->add(tr("Column %1").arg(number) + ' ' + qt_text(column.header).simplified().left(24),
              field);
    field->type_text(column.bet_percent ? plain_number(*column.bet_percent) : QString());
  }
  const auto accept = [this, dialog, fields] {
    if (find_bad_field(*dialog) != nullptr) return;
    std::vector<double> sizes(fields.size());
    std::ranges::transform(fields, sizes.begin(), &NumberField::value);
    dialog->close();
    emit sizes_chosen(qt_text(format_numbers(sizes)));
  };
  dialog->setLayout(column_of(
      {form,
       row_of({{},
               button("use-sizes", tr("Use these sizes"), dialog, accept),
               button("cancel-sizes", tr("Cancel"), dialog, [dialog] { dialog->close(); })})}));
  dialog->setContentsMargins(12, 12, 12, 12);
  dialog->open();
}

}  // namespace explorer::ui
