#include "core/common/csv.hpp"

#include <algorithm>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"

namespace explorer {
namespace {

bool looks_like_formula(std::string_view cell) {
  const std::string folded = fold_width(cell);
  std::string_view text = trim(folded);
  if (text.empty() || !has_text("=+-@", text.substr(0, 1))) return false;
  if (text.ends_with('%')) text.remove_suffix(1);
  return !read_decimal(text);
}

std::string escape_cell(const std::string& cell, char delimiter) {
  std::string text = guard_formula(cell);
  if (text.find_first_of({delimiter, '"', '\r', '\n'}) == std::string::npos) return text;
  std::string escaped = "\"";
  for (const char c : text) escaped.append(c == '"' ? 2 : 1, c);
  return escaped + '"';
}

}  // namespace

std::optional<CsvRecord> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRecord record{.line = line_};
    record.cells.push_back(read_cell());
    while (rest_.starts_with(delimiter_)) {
      rest_.remove_prefix(1);
      record.cells.push_back(read_cell());
    }
    take_line(rest_);
    ++line_;
    while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
    if (!record.cells.empty()) return record;
  }
  return std::nullopt;
}

std::string CsvReader::read_cell() {
  while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  std::string cell = rest_.starts_with('"') ? read_quoted() : std::string();
  const auto length =
      std::ranges::find_if(rest_,
                           [this](char c) { return c == delimiter_ || c == '\n' || c == '\r'; }) -
      rest_.begin();
  cell += rest_.substr(0, length);
  rest_.remove_prefix(length);
  return std::string(trim(cell));
}

std::string CsvReader::read_quoted() {
  // A stray quotation mark in a title must not swallow the rows below it.
  constexpr std::size_t kLongestCell = 256;
  constexpr int kMostLineBreaks = 2;
  std::string cell;
  int breaks = 0;
  for (std::size_t at = 1; at < std::min(rest_.size(), kLongestCell); ++at) {
    if (rest_[at] == '\n' && ++breaks > kMostLineBreaks) break;
    if (rest_.substr(at).starts_with(R"("")")) {
      ++at;
    } else if (rest_[at] == '"') {
      rest_.remove_prefix(at + 1);
      line_ += breaks;
      return cell;
    }
    cell += rest_[at];
  }
  return {};
}

std::vector<std::string> cells_of_line(std::string_view line, char delimiter) {
  return CsvReader(line, delimiter).next().value_or(CsvRecord()).cells;
}

std::string guard_formula(const std::string& cell) {
  return looks_like_formula(cell) ? "'" + cell : cell;
}

std::string write_csv_record(const std::vector<std::string>& cells, char delimiter) {
  std::vector<std::string> escaped(cells.size());
  std::ranges::transform(cells, escaped.begin(),
                         [=](const std::string& cell) { return escape_cell(cell, delimiter); });
  return join(escaped, {&delimiter, 1});
}

}  // namespace explorer
