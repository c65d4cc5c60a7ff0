#include "core/holdem/reports/parts.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/flop.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

constexpr std::string_view kReportDelimiters = "\t;,| ";
constexpr int kMostTitleLines = 1000;
constexpr std::size_t kLongestLine = 1 << 14;

std::ptrdiff_t count_words(const std::vector<std::string>& cells) {
  return std::ranges::count_if(cells, [](const std::string& cell) {
    return !is_blank_cell(cell) && !looks_like_number(cell) && !is_card_cell(cell);
  });
}

// The first delimiter that cuts the line into a card and numbers. A river's row has two cards, and
// is refused later.
std::optional<char> turn_delimiter(std::string_view line) {
  for (const char delimiter : kReportDelimiters) {
    const std::vector<std::string> cells = cells_of_line(line, delimiter);
    const auto cards = std::ranges::count_if(cells, is_card_cell);
    const auto numbers = std::ranges::count_if(cells, looks_like_number);
    // Cut at spaces, a title may have a card and a number too.
    if (cards >= 1 && cards <= 2 && numbers > (delimiter == ' ' ? 2 * count_words(cells) : 0))
      return delimiter;
  }
  return std::nullopt;
}

bool has_figures(std::string_view line) {
  return std::ranges::any_of(kReportDelimiters, [&](char delimiter) {
    const std::vector<std::string> cells = cells_of_line(line, delimiter);
    return std::ranges::count_if(cells, looks_like_number) >
           std::max<std::ptrdiff_t>(2, count_words(cells));
  });
}

// Text in which no turn was found. Below a report that is fine, unless it is a table too.
Result<void> check_no_table(std::string_view text, int line, bool follows_report) {
  bool is_table = !follows_report;
  std::string_view rest = text;
  for (int count = 0; !rest.empty() && count < kMostTitleLines; ++count) {
    const std::string words = lowercase(take_line(rest).substr(0, kLongestLine));
    is_table = is_table || has_figures(words);
    if (!has_text(words, "equity")) continue;
    if (has_text(words, "river")) return fail(at_line(line + count, river_report()));
    if (has_text(words, "flop") && !has_text(words, "turn")) {
      return fail(at_line(line + count, Message("no-turn-column",
                                                "The report has no Turn column: it is about flops. "
                                                "Export the report from a turn node.")));
    }
  }
  if (!is_table && trim(rest).empty()) return {};
  if (trim(text).empty()) return fail(Message("empty-report", "The report is empty."));
  const Message cause = Message("no-turn-rows",
                                "No row has a turn card and numbers, like: As 57.7 16.1 0 7.8 13.1 "
                                "0 31.7. The text begins %1.")
                            .with(quote(trim(text)));
  return fail(follows_report ? at_line(line, cause) : cause);
}

// Summaries and damaged rows belong to the run as well, so that they are not taken for titles.
bool continues_rows(const CsvRecord& record, std::size_t card, std::size_t number) {
  const auto& cells = record.cells;
  return (card < cells.size() && is_card_cell(cells[card])) ||
         (number < cells.size() && looks_like_number(cells[number])) ||
         (std::ranges::count_if(cells, looks_like_number) > 1 && count_words(cells) < 2);
}

// Takes a part from the front of the text, if a turn is found there.
std::optional<ReportPart> take_part(std::string_view& text, int& line) {
  ReportPart part{.first_line = line, .first_turn_line = line};
  std::string_view rows = text;
  for (std::string_view rest = text;; rows = rest, ++part.first_turn_line) {
    if (rest.empty() || part.first_turn_line - line == kMostTitleLines) return std::nullopt;
    if (const auto delimiter = turn_delimiter(take_line(rest).substr(0, kLongestLine))) {
      part.delimiter = *delimiter;
      break;
    }
  }
  CsvReader reader(rows, part.delimiter, part.first_turn_line);
  auto record = reader.next();
  const std::size_t card = card_position(*record);
  const std::size_t number = number_position(*record);
  do {
    if (const auto turn =
            card < record->cells.size() ? read_card_cell(record->cells[card]) : std::nullopt)
      part.cards = part.cards | *turn;
    rows = reader.rest();
    line = reader.line();
    record = reader.next();
  } while (record && continues_rows(*record, card, number));
  part.text = text.substr(0, text.size() - rows.size());
  text = rows;
  return part;
}

}  // namespace

std::size_t card_position(const CsvRecord& record) {
  return std::ranges::find_if(record.cells, is_card_cell) - record.cells.begin();
}

std::size_t number_position(const CsvRecord& record) {
  return std::ranges::find_if(record.cells, looks_like_number) - record.cells.begin();
}

bool is_turn_record(const CsvRecord& record) {
  return std::max(card_position(record), number_position(record)) < record.cells.size();
}

Message river_report() {
  return Message("river-report",
                 "The report is about river cards, not turns. Export the report from a turn node.");
}

Result<std::vector<ReportPart>> split_into_parts(std::string_view text) {
  constexpr std::size_t kMostParts = 25'000;  // More than there are flops.
  std::vector<ReportPart> parts;
  int line = 1;
  while (const auto part = take_part(text, line)) {
    if (parts.size() == kMostParts)
      return fail(
          Message("too-many-parts", "The file joins more than %1 reports.").with(kMostParts));
    parts.push_back(*part);
  }
  EXPLORER_CHECK(check_no_table(text, line, !parts.empty()));
  return parts;
}

}  // namespace explorer::holdem
