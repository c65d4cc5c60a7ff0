#include "ui/common/table.hpp"

#include <QRegularExpression>
#include <cmath>

#include "core/common/csv.hpp"
#include "core/common/numbers.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

std::string spreadsheet_text(QString text) {
  // Japanese puts no space where a line was broken.
  static const QRegularExpression japanese_break(
      R"((?<=[\x{3000}-\x{FFEF}])\n(?=[\x{3000}-\x{FFEF}]))");
  static const QRegularExpression date_to_excel(R"(^\d+([-/:]\d+)+$)");
  text = text.remove(japanese_break).simplified();
  return (text.contains(date_to_excel) ? '\'' + text : text).toStdString();
}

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
  std::vector<std::string> record;
  record.reserve(table.columns.size());
  for (const Table::Column& column : table.columns)
    record.push_back(spreadsheet_text(column.name.isEmpty() ? column.title : column.name));
  std::string text = "\xEF\xBB\xBF" + write_csv_record(record) + "\r\n";
  for (const auto& row : table.rows) {
    record.clear();
    for (const Cell& cell : row)
      record.push_back(cell.number ? format_number(*cell.number) : spreadsheet_text(cell.text));
    text += write_csv_record(record) + "\r\n";
  }
  return QByteArray::fromStdString(text);
}

}  // namespace explorer::ui
