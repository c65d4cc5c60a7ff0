#include "app/cli/output.hpp"

#include <fmt/format.h>

#include "core/common/csv.hpp"
#include "core/common/text.hpp"

namespace explorer::cli {
namespace {

constexpr int kFullPrecision = -1;

std::string cell_text(const Json& value, int decimals) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (value.is_boolean()) return value.get<bool>() ? "1" : "0";
  if (value.is_array()) {
    std::vector<std::string> items;
    for (const Json& item : value) items.push_back(cell_text(item, decimals));
    return items.empty() ? "none" : join(items, " ");
  }
  return value.is_number_float() && decimals != kFullPrecision
             ? fmt::format("{:.{}f}", value.get<double>(), decimals)
             : value.dump();
}

const Json& field(const Json& row, const std::string& key) {
  static const Json missing;
  const Json::json_pointer pointer("/" + key);
  return row.contains(pointer) ? row[pointer] : missing;
}

std::vector<std::vector<std::string>> cells_of(const Table& table, bool rounded) {
  std::vector<std::vector<std::string>> lines(1);
  for (const Table::Column& column : table.columns) {
    std::string& heading =
        lines[0].emplace_back(column.heading.empty() ? column.key : column.heading);
    if (column.heading.empty()) std::ranges::replace(heading, '/', '_');
  }
  for (const Json& row : table.rows) {
    auto& line = lines.emplace_back();
    for (const Table::Column& column : table.columns)
      line.push_back(cell_text(field(row, column.key), rounded ? column.decimals : kFullPrecision));
  }
  return lines;
}

std::string aligned(const Table& table) {
  auto lines = cells_of(table, true);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& line : lines) width = std::max(width, line[column].size());
    const bool numeric = std::ranges::any_of(table.rows, [&](const Json& row) {
      const Json& value = field(row, table.columns[column].key);
      return value.is_number() || value.is_boolean();
    });
    for (auto& line : lines)
      line[column].insert(numeric ? 0 : line[column].size(), width - line[column].size(), ' ');
  }
  std::string text = table.title.empty() ? "" : table.title + "\n";
  for (const auto& line : lines) {
    const std::string joined = join(line, "  ");
    text += joined.substr(0, joined.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

Table plain_fields(const Json& json) {
  Table table{.rows = Json::array({json})};
  for (const auto& [key, value] : json.items()) {
    const bool few_numbers = value.is_array() && value.size() == 2 && value[0].is_number();
    if (value.is_primitive() || few_numbers) table.columns.push_back({key});
  }
  return table;
}

}  // namespace

std::string Output::to_json() const {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string Output::to_csv() const {
  std::string text;
  for (const auto& line : cells_of(tables.empty() ? plain_fields(json) : tables.front(), false))
    text += write_csv_record(line) + "\n";
  return text;
}

std::string Output::to_text() const {
  const Table fields = plain_fields(json);
  std::size_t width = 0;
  for (const Table::Column& column : fields.columns) width = std::max(width, column.key.size());
  std::string text;
  for (const Table::Column& column : fields.columns) {
    const Json& value = json[column.key];
    text += fmt::format(
        "{:{}}  {}\n", column.key, width,
        value.is_number_float() ? fmt::format("{:.9g}", value.get<double>()) : cell_text(value, 4));
  }
  for (const Table& table : tables) text += (text.empty() ? "" : "\n") + aligned(table);
  return text;
}

}  // namespace explorer::cli
