#include "core/holdem/reports/report.hpp"

#include <algorithm>

#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/tables.hpp"

namespace explorer::holdem {
namespace {

// One report among those that a file joins.
struct Section {
  ReportLayout layout;
  std::vector<std::pair<ReportPart, int>> parts;  // Each with the line of its first row.
  CardSet cards;

  // Whether the part is more of the same table, after a remark or a repeated header.
  bool goes_on_in(const ReportPart& part, const ReportLayout& next) const {
    const auto header = [](const ReportColumn& column) { return lowercase(column.header); };
    const bool same_columns =
        next.has_header() ? std::ranges::equal(layout.columns, next.columns, {}, header, header)
                          : next.columns.size() <= layout.columns.size();
    const bool same_moves =
        next.titles.moves == ReportMoves() || next.titles.moves == layout.titles.moves;
    const bool same_flop = !cards.overlaps(part.cards) &&
                           (!next.titles.flop || next.titles.flop == layout.titles.flop);
    return same_columns && same_moves && (layout.find(ColumnRole::flop) || same_flop);
  }
};

Result<std::vector<Section>> find_sections(std::string_view text, const ReportOptions& options) {
  EXPLORER_TRY(const std::vector<ReportPart> parts, split_into_parts(text));
  std::vector<Section> sections;
  for (const ReportPart& part : parts) {
    EXPLORER_TRY(const ReportLayout layout, detect_layout(part, options));
    if (sections.empty() || !sections.back().goes_on_in(part, layout)) sections.push_back({layout});
    sections.back().parts.emplace_back(part, layout.first_row_line);
    sections.back().cards = sections.back().cards | part.cards;
  }
  return sections;
}

ReportPreview preview_of(const ReportLayout& layout, const std::vector<double>& percents) {
  ReportPreview preview = static_cast<const ReportPreview&>(layout);
  const std::vector<std::size_t> bets = layout.all(ColumnRole::bet);
  const std::vector<HeaderSize> sizes = header_sizes(layout);
  for (std::size_t bet = 0; bet < bets.size(); ++bet) {
    ReportColumn& column = preview.columns[bets[bet]];
    column.header_has_size = sizes[bet].is_known();
    if (sizes[bet].kind == HeaderSize::Kind::percent) column.bet_percent = sizes[bet].amount;
    if (percents.size() == bets.size()) column.bet_percent = percents[bet];
  }
  return preview;
}

class ReportBuilder {
 public:
  ReportBuilder(const ReportOptions& options, bool is_joined)
      : options_(options), is_joined_(is_joined) {}

  Result<void> add(Section& section) {
    ReportLayout& layout = section.layout;
    RowReader reader(layout, notes_);
    for (const auto& [part, first_row_line] : section.parts) {
      EXPLORER_CHECK(reader.read(part, first_row_line));
    }
    EXPLORER_TRY(const std::vector<FlopRows> flops, reader.finish(options_.pot));
    if (layout.titles.hints_at_river && !flops[0].flop && flops[0].rows.size() < kTurnCount)
      return fail(river_report());
    const ReportScales scales = detect_scales(layout, flops);
    EXPLORER_TRY(auto sizes, settle_bet_sizes(layout, flops, scales, options_, notes_));
    TableMaker maker(layout, options_, scales, std::move(sizes), notes_);
    for (const FlopRows& source : flops) {
      EXPLORER_TRY(const Flop flop, settle_flop(maker, source, section.cards));
      if (options_.flop && flop != options_.flop) continue;
      EXPLORER_TRY(auto made, maker.make(flop, source));
      if (report_.flops.empty())
        report_.preview = preview_of(layout, maker.bet_percents(made.first.pot));
      EXPLORER_CHECK(keep(std::move(made.first), made.second, source.rows.front().line));
    }
    return {};
  }

  Result<Report> finish() {
    if (report_.flops.empty()) {
      return fail(
          "flop",
          Message("flop-absent", "The report has no rows for %1.").with(to_string(*options_.flop)));
    }
    report_.notes = notes_.all();
    return std::move(report_);
  }

 private:
  // The user's flop names a lone report's, but picks one among joined reports.
  Result<Flop> settle_flop(TableMaker& maker, const FlopRows& source, CardSet listed) const {
    if (source.flop) return *source.flop;
    if (options_.flop && !is_joined_) return *options_.flop;
    if (const auto flop = maker.shown_flop(source, listed)) return *flop;
    if (is_joined_) {
      return fail(at_line(source.rows.front().line,
                          Message("joined-flop-unknown",
                                  "The file joins several reports, and this one does not show its "
                                  "flop. Write the flop on a line above it.")));
    }
    return fail("flop", Message("flop-unknown",
                                "The report does not name its flop, and its %1 cards do not show "
                                "it. Give the flop.")
                            .with(source.rows.size())
                            .as(Fault::needs_flop));
  }

  Result<void> keep(TurnTable table, const FlopOrigin& origin, int line) {
    const auto [place, is_new] = places_.try_emplace(table.flop, report_.flops.size());
    if (!is_new) {
      if (report_.flops[place->second] == table &&
          report_.origins[place->second].moves == origin.moves)
        return {};
      return fail(at_line(line, Message("joined-flop-twice",
                                        "The flop %1 is in an earlier report of this file too, "
                                        "with other values or moves. Keep them in separate files.")
                                    .with(to_string(table.flop))));
    }
    if (!report_.origins.empty() && origin.moves != report_.origins.front().moves)
      notes_.add(Message("joined-lines", "The file joins reports whose action lines differ."));
    report_.flops.push_back(std::move(table));
    report_.origins.push_back(origin);
    return {};
  }

  const ReportOptions& options_;
  bool is_joined_;
  ReaderNotes notes_;
  Report report_;
  std::map<Flop, std::size_t> places_;
};

}  // namespace

Player next_to_act(std::string_view turn_moves) {
  const auto moves = std::ranges::count_if(
      split(turn_moves, " "), [](std::string_view word) { return is_letter(word.front()); });
  return moves % 2 == 0 ? kOop : kIp;
}

Result<ReportPreview> preview_report(std::string_view text, const ReportOptions& options) {
  EXPLORER_CHECK(check_size(text.size(), kMostReportBytes));
  const std::string folded = fold_width(text);
  EXPLORER_TRY(const std::vector<ReportPart> parts, split_into_parts(folded));
  EXPLORER_TRY(const ReportLayout layout, detect_layout(parts.front(), options));
  return preview_of(layout, options.bets);
}

Result<Report> read_report(std::string_view text, const ReportOptions& options) {
  EXPLORER_CHECK(check_size(text.size(), kMostReportBytes));
  const std::string folded = fold_width(text);
  EXPLORER_TRY(std::vector<Section> sections, find_sections(folded, options));
  ReportBuilder builder(options, sections.size() > 1);
  for (Section& section : sections) {
    EXPLORER_CHECK(builder.add(section));
  }
  return builder.finish();
}

}  // namespace explorer::holdem
