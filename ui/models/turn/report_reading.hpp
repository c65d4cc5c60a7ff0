#pragma once

#include <QString>

#include "core/holdem/reports/report.hpp"

namespace explorer::ui {

// A report's text, and all that decides how it is read.
struct ReportSource {
  QString text;
  QString roles;  // As parse_column_roles reads them; empty for the detected ones.
  QString flop;   // For a report that does not show its own.
  std::optional<double> pot;
  std::vector<double> bets;
  holdem::Player player = holdem::kOop;
  holdem::Spot own_line;

  bool operator==(const ReportSource&) const = default;
};

// Many reports that are refused still have columns to correct.
struct ReportReading {
  Result<holdem::ReportPreview> preview;
  Result<holdem::Report> report;
};

ReportReading read_source(const ReportSource& source);

}  // namespace explorer::ui
