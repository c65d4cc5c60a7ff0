#pragma once

#include <QByteArray>
#include <QColor>
#include <QString>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace explorer::ui {

// A table as plain data. Each tab makes these with free functions, which need no window.

struct Cell {
  enum class Mark : std::uint8_t { none, dot, ring };

  QString text;
  std::optional<double> number;  // In the column's unit, unrounded.
  std::optional<double> order;   // What text sorts by, if not by itself.
  QString tip;
  QColor fill;
  QColor swatch;  // A key to a colour, before the text.
  // A bar of shares, as high as `band_height` of its room. It lies under the text in a tile, and in
  // place of the text in a row.
  std::vector<std::pair<QColor, double>> bands;
  double band_height = 1;
  bool best = false;  // Orange and bold.
  bool bold = false;
  bool quiet = false;
  bool centered = false;
  bool has_cards = false;  // Colour each card by its suit.
  bool is_flag = false;    // A dot on screen, and 1 or 0 when copied.
  bool underlined = false;
  bool framed = false;
  bool is_edited = false;  // By the user. It has a filled corner.
  Mark mark = Mark::none;
};

// Blank if there is no number.
Cell number_cell(std::optional<double> value, int decimals, double scale = 1);
Cell signed_cell(std::optional<double> value, int decimals, double scale = 1);
inline Cell percent_cell(std::optional<double> fraction, int decimals) {
  return number_cell(fraction, decimals, 100);
}
Cell flag_cell(bool is_set);

struct Table {
  struct Column {
    QString title;
    QString tip;
    QString name;         // In files, where the title has more than a name.
    bool hidden = false;  // On screen. A copy has every column.
    bool narrow = false;  // On paper.

    bool operator==(const Column&) const = default;
  };

  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
  QString caption;  // The first line of a copy.

  // Hides the columns in which no cell has anything to say.
  void hide_empty_columns();
};

// UTF-8 with a byte-order mark and CRLF, which Excel needs to read Japanese. Numbers are unrounded.
QByteArray to_csv(const Table& table);
// The cells as they show, with tabs between them, for pasting into a spreadsheet.
QString to_clipboard_text(const Table& table);
// The same with their colours, as on white paper.
QString to_html(const Table& table);

}  // namespace explorer::ui
