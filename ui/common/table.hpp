#pragma once

// A table as plain data. Each tab makes these with free functions, which need no window.

#include <QColor>
#include <QString>
#include <cstdint>
#include <optional>
#include <vector>

namespace explorer::ui {

struct Cell {
  enum class Mark : std::uint8_t { none, dot, ring };

  QString text;
  std::optional<double> number;  // In the column's unit, unrounded.
  std::optional<double> order;   // What text sorts by, if not by itself.
  QString tip;
  QColor fill;
  // Bands across the cell, each with its share of the width, as high as `band_height` of it.
  std::vector<std::pair<QColor, double>> bands;
  double band_height = 1;
  bool best = false;  // Orange and bold.
  bool bold = false;
  bool quiet = false;
  bool centered = false;
  bool has_cards = false;  // Colour each card by its suit.
  bool underlined = false;
  bool framed = false;
  Mark mark = Mark::none;
};

// Blank if there is no number.
Cell number_cell(std::optional<double> value, int decimals, double scale = 1);
Cell signed_cell(std::optional<double> value, int decimals, double scale = 1);
inline Cell percent_cell(std::optional<double> fraction, int decimals) {
  return number_cell(fraction, decimals, 100);
}

struct Table {
  struct Column {
    QString title;
    QString tip;
    QString name;  // In files, where the title has more than a name.
  };

  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
};

// UTF-8 with a byte-order mark and CRLF, which Excel needs to read Japanese. Numbers are unrounded.
QByteArray to_csv(const Table& table);
// The cells as they show, with tabs between them, for pasting into a spreadsheet.
QString to_clipboard_text(const Table& table, bool with_header);

}  // namespace explorer::ui
