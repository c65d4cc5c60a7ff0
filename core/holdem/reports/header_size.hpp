#pragma once

#include <cstdint>

#include "core/holdem/reports/report.hpp"

namespace explorer::holdem {

// What a column's header says about a bet's size.
struct HeaderSize {
  enum class Kind : std::uint8_t {
    absent,      // "Bet", or no header.
    unreadable,  // "All-in", "Bet 33-50%", or a fraction that a spreadsheet made a date.
    percent,     // Of the pot: "75%", "3/4 pot", "0.75x", "Bet pot".
    chips,       // "Bet 9.5bb", or any bare number in a format that uses chips.
    number,      // "Bet 40", with no unit.
  };
  Kind kind = Kind::absent;
  double amount = 0;

  bool is_known() const { return kind != Kind::absent && kind != Kind::unreadable; }
};

// The decimal mark is the report's, and settles "Bet 1,904".
HeaderSize read_header_size(std::string_view header, ReportFormat format = ReportFormat::gto_plus,
                            char decimal_mark = '.');

bool names_all_in(std::string_view header);

}  // namespace explorer::holdem
