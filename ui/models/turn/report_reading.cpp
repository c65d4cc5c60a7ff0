#include "ui/models/turn/report_reading.hpp"

namespace explorer::ui {

ReportReading read_source(const ReportSource& source) {
  using namespace holdem;
  const std::string text = source.text.toStdString();
  ReportOptions options{
      .pot = source.pot, .bets = source.bets, .player = source.player, .own_line = source.own_line};
  const auto roles = parse_column_roles(source.roles.toStdString());
  if (!roles) return {preview_report(text, options), tl::unexpected(roles.error())};
  options.roles = *roles;
  Result<Report> report = read_report(text, options);
  // A report that shows its own flop is read for that one; any other for the flop in the window.
  if (!report && report.error().is(Fault::needs_flop) && !source.flop.isEmpty()) {
    report = parse_flop(source.flop.toStdString()).and_then([&](const Flop& flop) {
      options.flop = flop;
      return read_report(text, options);
    });
  }
  return {report ? report->preview : preview_report(text, options), std::move(report)};
}

}  // namespace explorer::ui
