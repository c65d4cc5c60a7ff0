#include "ui/video_poker/card/card_sheet.hpp"

#include <algorithm>

#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/game_titles.hpp"
#include "ui/common/format.hpp"
#include "ui/design/theme.hpp"
#include "ui/video_poker/card/card_tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

namespace {

using namespace video_poker;
using Rows = std::vector<std::vector<Cell>>;

// A long card takes two columns, and the second starts with its section's heading.
std::vector<Rows> in_columns(const Rows& rows) {
  constexpr std::size_t kMostRowsInOneColumn = 30;
  if (rows.size() <= kMostRowsInOneColumn) return {rows};
  const auto is_heading = [](const std::vector<Cell>& row) { return row[1].bold; };
  auto middle = rows.begin() + std::ssize(rows) / 2;
  // A section stays whole if that leaves the columns nearly as even.
  const auto slack = std::ssize(rows) / 6;
  if (const auto start = std::find_if(middle - slack, middle + slack, is_heading);
      start != middle + slack)
    middle = start;
  const Rows first(rows.begin(), middle);
  Rows second(middle, rows.end());
  const auto heading = std::ranges::find_if(first.rbegin(), first.rend(), is_heading);
  if (!is_heading(*middle) && heading != first.rend()) second.insert(second.begin(), *heading);
  return {first, second};
}

}  // namespace

QString PokerSheet::summary(const Play& play, const StrategyCard& card) {
  return tr("For a strategy value of %1. The card pays %2, and perfect play for that value %3.")
      .arg(short_number(play.strategy_royal), percent(play.payout(card.play), 4),
           percent(play.payout(play.chosen()), 4));
}

QString PokerSheet::key() {
  return tr(
      "Take the first line that fits, and within it the first detail. Sizes count wild cards. A "
      "gap is a straight lost to a missing rank or to the end of the ranks. A high card would make "
      "a paying pair.");
}

QString PokerSheet::section_title(const CardSection& section) {
  return section.wilds == 0   ? tr("No wild card")
         : section.wilds == 1 ? tr("1 wild card")
                              : tr("%1 wild cards").arg(section.wilds);
}

Sheet PokerSheet::card(const Play& play, const StrategyCard& card) {
  Rows rows;
  for (const CardSection& section : card.sections) {
    if (card.sections.size() > 1) {
      const QColor band = theme::tint(theme::Hue::slate);
      rows.push_back(
          {{.fill = band}, {.text = section_title(section), .fill = band, .bold = true}});
    }
    for (int number = 0; const CardLine& line : section.lines)
      rows.push_back({number_cell(++number, 0), {capitalized(translated(line.text()))}});
  }
  QStringList pays;
  for (const PayLine& line : in_glass_order(play.game()))
    pays << QString(PokerWords::line(line) + ": " + short_number(play.game().pay(line)))
                .replace(' ', QChar::Nbsp);
  Sheet sheet{.title = translated(game_title(play.game())),
              .summary = summary(play, card) + ' ' +
                         tr("Pays for %1 coins: %2").arg(play.game().bet).arg(pays.join(" · ")),
              .key = key()};
  for (Rows& column : in_columns(rows))
    sheet.tables.push_back(
        {{{.title = "#", .narrow = true}, {tr("Hold the first that fits")}}, std::move(column)});
  if (card.climb.swaps.empty()) return sheet;
  sheet.under = CardTables::swaps(play, card);
  if (card.sections.size() == 1) {
    sheet.under->columns.erase(sheet.under->columns.begin() + 1);
    for (std::vector<Cell>& row : sheet.under->rows) row.erase(row.begin() + 1);
  }
  sheet.key = CardTables::climb(card.climb) + ' ' + sheet.key;
  return sheet;
}

}  // namespace explorer::ui
