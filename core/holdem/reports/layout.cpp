#include "core/holdem/reports/layout.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/column_roles.hpp"

namespace explorer::holdem {
namespace {

using Records = std::vector<CsvRecord>;

constexpr std::size_t kRecordsExamined = 120;
constexpr std::size_t kPreviewRows = 20;

Records first_records(std::string_view text, char delimiter) {
  constexpr std::size_t kBytesExamined = 1 << 18;
  Records records;
  CsvReader reader(text.substr(0, kBytesExamined), delimiter);
  while (records.size() < kRecordsExamined) {
    auto record = reader.next();
    if (!record) break;
    records.push_back(std::move(*record));
  }
  return records;
}

std::size_t card_position(const CsvRecord& record) {
  return std::ranges::find_if(
             record.cells,
             [](const std::string& cell) { return read_card_cell(cell).has_value(); }) -
         record.cells.begin();
}

bool is_turn_record(const CsvRecord& record) {
  return card_position(record) < record.cells.size() &&
         std::ranges::any_of(record.cells, looks_like_number);
}

// The first delimiter that cuts the most records into a card and numbers.
char detect_delimiter(std::string_view text) {
  const std::string_view candidates = "\t;,| ";
  return *std::ranges::max_element(candidates, {}, [&](char delimiter) {
    return std::ranges::count_if(first_records(text, delimiter), [](const CsvRecord& record) {
      // A flop cut at its spaces is three cards.
      const auto cards = std::ranges::count_if(
          record.cells, [](const std::string& cell) { return read_card_cell(cell).has_value(); });
      return cards == 1 && is_turn_record(record);
    });
  });
}

// The header is the wide record above the first turn that has the most words.
const CsvRecord* find_header(std::span<const CsvRecord> above, const CsvRecord& first_turn,
                             char delimiter) {
  const CsvRecord* header = nullptr;
  std::ptrdiff_t most_words = 1;
  for (const CsvRecord& record : above) {
    if (card_position(record) < record.cells.size() ||
        2 * record.cells.size() <= first_turn.cells.size())
      continue;
    const auto words = std::ranges::count_if(record.cells, [](const std::string& cell) {
      return !is_blank_cell(cell) && !looks_like_number(cell) && !parse_flop(cell);
    });
    // Cut at spaces, a long title has many words too.
    if (words <= (delimiter == ' ' ? 1 : most_words)) continue;
    header = &record;
    most_words = words;
  }
  return header;
}

std::optional<Flop> find_flop_in(std::span<const CsvRecord> titles) {
  for (const CsvRecord& title : titles) {
    const std::string line = join(title.cells, " ");
    const auto words = split(line, " :=()[]");
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (const auto flop = parse_flop(words[at])) return *flop;
      if (at + 2 >= words.size()) continue;
      if (const auto flop = parse_flop(join({&words[at], &words[at] + 3}, ""))) return *flop;
    }
  }
  return std::nullopt;
}

// PioSOLVER's title "Action Line, Root CHECK CHECK As CHECK": what follows the turn card.
std::string find_turn_moves(std::span<const CsvRecord> titles) {
  for (const CsvRecord& title : titles) {
    const std::string line = lowercase(join(title.cells, " "));
    if (!line.starts_with("action line")) continue;
    const auto words = split(line, " ");
    const auto card = std::ranges::find_if(
        words, [](std::string_view word) { return read_card_cell(word).has_value(); });
    if (card != words.end()) return join({card + 1, words.end()}, " ");
  }
  return {};
}

// Equity never has thousands, so its column settles the matter; else the other cells vote.
char detect_decimal_mark(std::span<const CsvRecord> records, std::optional<std::size_t> equity) {
  constexpr int kEquityVotes = 1000;
  int comma_lead = 0;
  for (const CsvRecord& record : records) {
    for (std::size_t column = 0; column < record.cells.size(); ++column) {
      const std::string& cell = record.cells[column];
      const std::size_t mark = cell.find_last_of(".,");
      if (mark == std::string::npos || !looks_like_number(cell)) continue;
      comma_lead += (cell[mark] == ',' ? 1 : -1) * (column == equity ? kEquityVotes : 1);
    }
  }
  return comma_lead > 0 ? ',' : '.';
}

Error no_turns_error(std::string_view text) {
  for (const CsvRecord& record : first_records(text, '\0')) {
    const std::string line = lowercase(record.cells.front());
    if (has_text(line, "flop") && has_text(line, "equity") && !has_text(line, "turn")) {
      return {{},
              at_line(record.line, Message("no-turn-column",
                                           "The report has no Turn column: it is about flops. "
                                           "Export the report from a turn node."))};
    }
  }
  if (trim(text).empty()) return {{}, Message("empty-report", "The report is empty.")};
  return {{},
          Message("no-turn-rows",
                  "No row has a turn card and numbers, like: As 57.7 16.1 0 7.8 13.1 0 31.7. The "
                  "text begins %1.")
              .with(quote(trim(text)))};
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

Result<ReportLayout> detect_layout(std::string_view text, const ReportOptions& options) {
  ReportLayout layout;
  layout.delimiter = detect_delimiter(text);
  const Records records = first_records(text, layout.delimiter);
  const auto first_turn = std::ranges::find_if(records, is_turn_record);
  if (first_turn == records.end()) return tl::unexpected(no_turns_error(text));
  const std::span<const CsvRecord> above(records.begin(), first_turn);
  const std::span<const CsvRecord> below(first_turn, records.end());
  const CsvRecord* header = find_header(above, *first_turn, layout.delimiter);

  // Widths vary where a row is damaged; the commonest one is the report's.
  std::vector<std::size_t> widths;
  for (const CsvRecord& record : below) {
    if (!is_turn_record(record)) continue;
    widths.push_back(record.cells.size());
    if (layout.rows.size() < kPreviewRows) layout.rows.push_back(record.cells);
  }
  std::size_t width = *std::ranges::max_element(
      widths, {}, [&](std::size_t one) { return std::ranges::count(widths, one); });
  // Cut at spaces, "Bet 40" is two headers, and they no longer line up.
  const bool header_fits =
      header != nullptr && (layout.delimiter != ' ' || header->cells.size() == width);
  if (header_fits) width = std::max(width, header->cells.size());
  if (width > kMostReportColumns) {
    return fail(at_line(
        first_turn->line,
        Message("too-wide", "The report has more than %1 columns.").with(kMostReportColumns)));
  }
  layout.columns.resize(width);
  for (std::size_t column = 0; header_fits && column < header->cells.size(); ++column)
    layout.columns[column].header = header->cells[column];

  // With no header, a first row whose card is mistyped must not pass for a title.
  const auto first_row = std::ranges::find_if(records, [&](const CsvRecord& record) {
    if (header != nullptr) return record.line > header->line;
    return &record == &*first_turn ||
           (record.cells.size() == width && looks_like_number(record.cells.back()));
  });
  layout.first_row_line = first_row->line;
  layout.title_flop = find_flop_in({records.begin(), first_row});
  layout.turn_moves = find_turn_moves({records.begin(), first_row});
  assign_roles(layout, card_position(*first_turn), options.player);
  if (!options.roles.empty()) {
    EXPLORER_CHECK(apply_roles(options.roles, layout));
  }
  layout.decimal_mark = detect_decimal_mark(below, layout.find(ColumnRole::equity));
  return layout;
}

}  // namespace explorer::holdem
