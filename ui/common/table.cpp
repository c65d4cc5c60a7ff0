#include "ui/common/table.hpp"

#include <QRegularExpression>
#include <cmath>

#include "core/common/csv.hpp"
#include "core/common/numbers.hpp"
#include "ui/common/format.hpp"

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

QByteArray to_csv(const Table& table) {
  std::string text = "\xEF\xBB\xBF" + write_csv_record(header_of(table)) + "\r\n";
  for (const auto& row : table.rows) text += write_csv_record(record_of(row, true)) + "\r\n";
  return QByteArray::fromStdString(text);
}

QString to_clipboard_text(const Table& table, bool with_header) {
  std::string text = with_header ? write_csv_record(header_of(table), '\t') + '\n' : "";
  for (const auto& row : table.rows) text += write_csv_record(record_of(row, false), '\t') + '\n';
  return qt_text(text);
}

}  // namespace explorer::ui
