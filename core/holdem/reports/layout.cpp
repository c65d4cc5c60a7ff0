#include "core/holdem/reports/layout.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/column_roles.hpp"
#include "core/holdem/reports/headers.hpp"

namespace explorer::holdem {
namespace {

using Records = std::vector<CsvRecord>;

Records first_records(const ReportPart& part) {
  constexpr int kRowsExamined = 120;
  Records records;
  CsvReader reader(part.text, part.delimiter, part.first_line);
  for (int rows = 0; rows < kRowsExamined;) {
    auto record = reader.next();
    if (!record) break;
    if (record->line >= part.first_turn_line) ++rows;
    records.push_back(std::move(*record));
  }
  return records;
}

// Widths vary where a row is damaged; the commonest one is the report's.
std::size_t commonest_width(std::span<const CsvRecord> turns) {
  return std::ranges::max_element(turns, {},
                                  [&](const CsvRecord& one) {
                                    return std::ranges::count_if(
                                        turns, [&](const CsvRecord& other) {
                                          return other.cells.size() == one.cells.size();
                                        });
                                  })
      ->cells.size();
}

// Equity never has thousands, so its column outvotes the others. EV may have them, so only its
// unmistakable cells speak for it.
void detect_decimal_marks(std::span<const CsvRecord> turns, ReportLayout& layout) {
  constexpr int kEquityVotes = 1000;
  const auto equity = layout.find(ColumnRole::equity);
  const auto ev = layout.find(ColumnRole::ev);
  int comma_lead = 0;
  int ev_comma_lead = 0;
  for (const CsvRecord& record : turns) {
    for (std::size_t column = 0; column < record.cells.size(); ++column) {
      const auto number = read_number_cell(record.cells[column]);
      if (!number || number->decimal_mark == '\0') continue;
      const int vote = number->decimal_mark == ',' ? 1 : -1;
      comma_lead += vote * (column == equity ? kEquityVotes : 1);
      if (column == ev && !number->may_be_thousands) ev_comma_lead += vote;
    }
  }
  layout.decimal_mark = comma_lead > 0 ? ',' : '.';
  layout.ev_decimal_mark = ev_comma_lead == 0 ? layout.decimal_mark : ev_comma_lead > 0 ? ',' : '.';
}

bool is_about_rivers(const ReportLayout& layout, const CsvRecord& first_turn) {
  if (layout.titles.reaches_river) return true;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const std::string& header = layout.columns[column].header;
    if ((has_word(header, {"river"}) || has_text(header, "リバー")) &&
        layout.any_cell(column, is_card_cell))
      return true;
  }
  CardSet board;
  for (const std::string& cell : first_turn.cells)
    board = board | CardSet(parse_cards(cell).value_or(std::vector<Card>()));
  return board.size() == 5;
}

Result<void> apply_roles(const std::vector<ColumnRole>& roles, ReportLayout& layout) {
  if (roles.size() != layout.columns.size()) {
    return fail("columns",
                Message("role-count", "The report has %1 columns, but %2 were described.")
                    .with(layout.columns.size(), roles.size()));
  }
  for (std::size_t column = 0; column < roles.size(); ++column)
    layout.columns[column].role = roles[column];
  return {};
}

}  // namespace

bool ReportLayout::has_header() const {
  return header_hides_sizes || std::ranges::any_of(columns, [](const ReportColumn& column) {
           return !column.header.empty();
         });
}

std::vector<std::size_t> ReportLayout::all(ColumnRole role) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].role == role) found.push_back(column);
  }
  return found;
}

std::optional<std::size_t> ReportLayout::find(ColumnRole role) const {
  const auto found = std::ranges::find(columns, role, &ReportColumn::role);
  return found == columns.end() ? std::nullopt
                                : std::optional<std::size_t>(found - columns.begin());
}

HeaderSize ReportLayout::header_size(std::size_t column) const {
  return read_header_size(columns[column].header, format, decimal_mark);
}

bool ReportLayout::any_cell(std::size_t column, bool (*test)(std::string_view)) const {
  return std::ranges::any_of(
      rows, [&](const auto& row) { return column < row.size() && test(row[column]); });
}

bool ReportLayout::has_percent_signs(std::optional<std::size_t> column) const {
  return column && any_cell(*column, [](std::string_view cell) { return cell.ends_with('%'); });
}

Result<ReportLayout> detect_layout(const ReportPart& part, const ReportOptions& options) {
  constexpr std::size_t kPreviewRows = 20;
  const Records records = first_records(part);
  const auto below = std::ranges::lower_bound(records, part.first_turn_line, {}, &CsvRecord::line);
  Records turns;
  std::copy_if(below, records.end(), std::back_inserter(turns), is_turn_record);
  if (turns.empty()) {
    return fail(
        at_line(part.first_turn_line,
                Message("quoted-row", "The row lies inside a quotation that began above.")));
  }
  std::size_t width = commonest_width(turns);
  const ReportHeader header =
      find_header({records.begin(), below}, turns.front(), width, part.delimiter);
  width = std::max(width, header.cells.size());
  if (width > kMostReportColumns) {
    return fail(at_line(
        part.first_turn_line,
        Message("too-wide", "The report has more than %1 columns.").with(kMostReportColumns)));
  }

  ReportLayout layout;
  layout.columns.resize(width);
  for (std::size_t column = 0; column < header.cells.size(); ++column)
    layout.columns[column].header = header.cells[column];
  layout.header_hides_sizes = header.hides_sizes;
  for (const CsvRecord& turn : std::span(turns).first(std::min(turns.size(), kPreviewRows)))
    layout.rows.push_back(turn.cells);

  // With no header, a first row whose card is mistyped must not pass for a title.
  const auto first_row = std::find_if(records.begin(), below, [&](const CsvRecord& record) {
    if (header.line > 0) return record.line > header.line;
    return record.cells.size() == width && looks_like_number(record.cells.back());
  });
  layout.first_row_line = first_row->line;
  layout.titles = read_titles({records.begin(), first_row});
  if (is_about_rivers(layout, turns.front()))
    return fail(at_line(part.first_turn_line, river_report()));
  assign_roles(layout, card_position(turns.front()), options.player);
  if (!options.roles.empty()) {
    EXPLORER_CHECK(apply_roles(options.roles, layout));
  }
  detect_decimal_marks(turns, layout);
  return layout;
}

}  // namespace explorer::holdem
