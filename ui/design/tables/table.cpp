#include "ui/design/tables/table.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "core/common/csv.hpp"
#include "core/common/numbers.hpp"
#include "ui/common/format.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {

namespace {

std::string spreadsheet_text(QString text) {
  // Japanese puts no space where a line was broken.
  static const QRegularExpression japanese_break(
      R"((?<=[\x{3000}-\x{FFEF}])\n(?=[\x{3000}-\x{FFEF}]))");
  static const QRegularExpression date_to_excel(R"(^\d+([-/:]\d+)+$)");
  text = text.remove(japanese_break).simplified();
  return (text.contains(date_to_excel) ? '\'' + text : text).toStdString();
}

std::vector<std::string> header_of(const Table& table) {
  std::vector<std::string> record(table.columns.size());
  std::ranges::transform(table.columns, record.begin(), [](const Table::Column& column) {
    return spreadsheet_text(column.name.isEmpty() ? column.title : column.name);
  });
  return record;
}

std::vector<std::string> record_of(const std::vector<Cell>& row, bool unrounded) {
  std::vector<std::string> record(row.size());
  std::ranges::transform(row, record.begin(), [unrounded](const Cell& cell) {
    return unrounded && cell.number ? format_number(*cell.number) : spreadsheet_text(cell.text);
  });
  return record;
}

std::vector<std::vector<std::string>> records_of(const Table& table, bool unrounded) {
  std::vector<std::vector<std::string>> records;
  if (!table.caption.isEmpty()) records.push_back({spreadsheet_text(table.caption)});
  if (!table.columns.empty()) records.push_back(header_of(table));
  for (const auto& row : table.rows) records.push_back(record_of(row, unrounded));
  return records;
}

// A spreadsheet reads a pasted page as it reads typing, so text gets the same guard there.
QString html_text(const QString& text) {
  return qt_text(guard_formula(spreadsheet_text(text))).toHtmlEscaped();
}

QString cell_html(const Cell& cell) {
  QString style = cell.centered ? "text-align:center"
                  : cell.number ? "text-align:right"
                                : "text-align:left";
  const QColor fill = cell.best             ? theme::best()
                      : cell.fill.isValid() ? theme::over(cell.fill, Qt::white)
                                            : QColor();
  if (fill.isValid())
    style += ";background-color:" + fill.name() + ";color:" + theme::on_best().name();
  QString text = html_text(cell.text);
  if (cell.best || cell.bold) text = "<b>" + text + "</b>";
  if (cell.underlined) text = "<u>" + text + "</u>";
  return "<td style=\"" + style + "\">" + text + "</td>";
}

}  // namespace

Cell number_cell(std::optional<double> value, int decimals, double scale) {
  if (!value || !std::isfinite(*value)) return {};
  return {.text = fixed(*value * scale, decimals), .number = *value * scale};
}

Cell signed_cell(std::optional<double> value, int decimals, double scale) {
  Cell cell = number_cell(value, decimals, scale);
  if (cell.number) cell.text = signed_fixed(*cell.number, decimals);
  return cell;
}

Cell flag_cell(bool is_set) {
  return {.text = is_set ? "1" : "0", .number = is_set ? 1 : 0, .centered = true, .is_flag = true};
}

void Table::hide_empty_columns() {
  for (std::size_t column = 0; column < columns.size(); ++column) {
    columns[column].hidden =
        columns[column].hidden || std::ranges::all_of(rows, [column](const auto& row) {
          return column >= row.size() || row[column].text.isEmpty();
        });
  }
}

QByteArray to_csv(const Table& table) {
  std::string text = "\xEF\xBB\xBF";
  for (const auto& record : records_of(table, true)) text += write_csv_record(record) + "\r\n";
  return QByteArray::fromStdString(text);
}

QString to_clipboard_text(const Table& table) {
  std::string text;
  for (const auto& record : records_of(table, false)) text += write_csv_record(record, '\t') + '\n';
  return qt_text(text);
}

QString to_html(const Table& table) {
  QString html = R"(<table border="1" cellpadding="4" style="border-collapse:collapse">)";
  // Spreadsheets drop a caption element.
  if (!table.caption.isEmpty())
    html += QString(R"(<tr><td colspan="%1">%2</td></tr>)")
                .arg(std::max<std::size_t>(1, table.columns.size()))
                .arg(html_text(table.caption));
  if (!table.columns.empty()) {
    html += "\n<tr>";
    for (const std::string& name : header_of(table))
      html += "<th>" + html_text(qt_text(name)) + "</th>";
    html += "</tr>";
  }
  for (const auto& row : table.rows) {
    html += "\n<tr>";
    for (const Cell& cell : row) html += cell_html(cell);
    html += "</tr>";
  }
  return html + "\n</table>";
}

}  // namespace explorer::ui
