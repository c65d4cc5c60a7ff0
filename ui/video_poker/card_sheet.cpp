#include "ui/video_poker/card_sheet.hpp"

#include "core/video_poker/line_titles.hpp"
#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

using namespace video_poker;

QString PokerSheet::summary(const PokerScene& scene, const StrategyCard& card) {
  return tr("For a strategy value of %1. The card pays %2, and perfect play for that value %3.")
      .arg(short_number(scene.strategy_royal), percent(scene.payout(card.play), 4),
           percent(scene.payout(scene.chosen()), 4));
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

Sheet PokerSheet::card(const PokerScene& scene, const StrategyCard& card) {
  std::vector<std::vector<Cell>> rows;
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
  for (const PayLine& line : scene.game().lines)
    pays << capitalized(translated(line_title(line.name))) + ' ' +
                short_number(scene.game().pay(line));
  Sheet sheet{.title = translated(game_title(scene.game())),
              .summary = summary(scene, card) + '\n' + pays.join(" · "),
              .key = key()};
  constexpr std::size_t kMostRowsInOneColumn = 45;
  const std::size_t height =
      rows.size() > kMostRowsInOneColumn ? (rows.size() + 1) / 2 : rows.size();
  const std::vector<Cell>* heading = nullptr;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row % height == 0) sheet.tables.push_back({{{"#"}, {tr("Hold the first that fits")}}});
    // A column that starts within a section repeats its heading.
    if (rows[row][1].bold) {
      heading = &rows[row];
    } else if (row % height == 0 && heading != nullptr) {
      sheet.tables.back().rows.push_back(*heading);
    }
    sheet.tables.back().rows.push_back(rows[row]);
  }
  return sheet;
}

}  // namespace explorer::ui
