#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace explorer {

struct CsvRecord {
  int line = 0;                    // Where it starts, from 1.
  std::vector<std::string> cells;  // Trimmed, without the empty ones at the end.
};

// Reads RFC 4180 records with any delimiter and any line ends, passing over blank ones.
// A space as the delimiter stands for any run of spaces.
class CsvReader {
 public:
  CsvReader(std::string_view text, char delimiter, int first_line = 1)
      : rest_(text), delimiter_(delimiter), line_(first_line) {}
  std::optional<CsvRecord> next();

  // What has not been read yet, and the line on which that starts.
  std::string_view rest() const { return rest_; }
  int line() const { return line_; }

 private:
  std::string read_cell();
  std::string read_quoted();

  std::string_view rest_;
  char delimiter_;
  int line_;
};

// The cells of one line; none if it is blank.
std::vector<std::string> cells_of_line(std::string_view line, char delimiter);

// Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers are left alone.
std::string guard_formula(const std::string& cell);

// One record with no line end, its cells guarded so.
std::string write_csv_record(const std::vector<std::string>& cells, char delimiter = ',');

}  // namespace explorer
