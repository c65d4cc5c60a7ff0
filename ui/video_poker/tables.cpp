#include "ui/video_poker/tables.hpp"

#include "core/video_poker/exact/shares.hpp"
#include "core/video_poker/machine/game_titles.hpp"
#include "core/video_poker/machine/line_titles.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

Cell PokerTables::hold_cell(const FiveCards& cards, Hold hold) {
  return {.text = hold == 0 ? tr("Discard all") : cards_text(held_cards(cards, hold)),
          .has_cards = true};
}

Table PokerTables::outcomes(const Game& game, const OutcomeTable& outcomes) {
  Table table{{{tr("Line")},
               {tr("Pay (coins)")},
               {tr("One in")},
               {tr("Probability %")},
               {tr("Payout %"), tr("What this line adds to the payout.")},
               {tr("Share of\npayout %")},
               {tr("Share of\nvariance %")},
               {tr("Count"), tr("Exact, out of the total in the last row.")}}};
  for (const Outcome& outcome : outcomes.outcomes) {
    const OutcomeShares shares = shares_of(outcome, outcomes);
    table.rows.push_back({{capitalized(translated(line_title(game, table.rows.size())))},
                          number_cell(outcome.pay, 1),
                          number_cell(shares.one_in, 2),
                          percent_cell(outcome.probability, 6),
                          percent_cell(outcome.return_part, 4),
                          percent_cell(shares.of_return, 2),
                          percent_cell(shares.of_variance, 2),
                          number_cell(static_cast<double>(outcome.count), 0)});
    table.rows.back().back().quiet = true;
  }
  table.rows.push_back({{tr("Total")},
                        {},
                        {},
                        {},
                        percent_cell(outcomes.expected_return, 4),
                        {},
                        {},
                        number_cell(static_cast<double>(outcomes.total), 0)});
  for (Cell& cell : table.rows.back()) cell.bold = true;
  return table;
}

Table PokerTables::holds(const DealtHand& hand) {
  const bool pretends = hand.play.strategy_royal != hand.play.royal();
  Table table{
      {{tr("Hold")},
       {tr("Real EV\n(coins)"), tr("The mean pay, with the royal at what the machine pays.")},
       {tr("Real cost\n(coins)"), tr("Against the hold that is really worth most.")},
       {.title = tr("Pretended EV\n(coins)"),
        .tip = tr("The mean pay, with the royal at the strategy value."),
        .hidden = !pretends}}};
  for (std::size_t line = 0; line <= hand.play.game().lines.size(); ++line)
    table.columns.push_back(
        {in_two_lines(capitalized(translated(line_title(hand.play.game(), line)))),
         tr("The number of draws that end on this line.")});
  for (auto real = hand.worth.begin(); const HoldResult& hold : hand.holds->holds) {
    auto& row = table.rows.emplace_back(
        std::vector{hold_cell(hand.five(), hold.hold), number_cell(real->ev, 4),
                    number_cell(real->cost, 4), number_cell(hold.ev, 4)});
    for (const std::int64_t count : hold.counts)
      row.emplace_back(number_cell(static_cast<double>(count), 0)).quiet = true;
    ++real;
  }
  table.rows[std::ranges::min_element(hand.worth, {}, &HoldWorth::cost) - hand.worth.begin()][1]
      .best = true;
  table.rows[0][3].best = true;
  return table;
}

Table PokerTables::best_holds(const DealtHand& hand) {
  Table table{{{tr("From strategy value")}, {tr("Best hold")}}};
  std::size_t in_force = 0;
  for (const auto& [from, hold] : hand.holds->best_holds) {
    if (from <= hand.play.strategy_royal) in_force = table.rows.size();
    table.rows.push_back({number_cell(from, 2), hold_cell(hand.five(), hold)});
  }
  table.rows[in_force][1].best = true;
  return table;
}

Table PokerTables::family(const Play& play, const std::vector<Relative>& relatives) {
  const double own = play.payout(play.best());
  Table table{{{tr("Game")},
               {tr("Variant"), tr("The pays for one coin by which players tell machines apart.")},
               {tr("Royal")},
               {tr("Payout %"), tr("With the best holds.")},
               {tr("Against yours"), tr("In points.")},
               {tr("Break-even meter"), tr("Without cash back.")}}};
  for (const auto& [game, best_return, break_even] : relatives) {
    table.rows.push_back({{translated(game_title(game))},
                          {qt_text(variant_of(game))},
                          number_cell(game.royal(), 0),
                          percent_cell(best_return, 3),
                          signed_cell(best_return - own, 3, 100),
                          number_cell(break_even, 0)});
  }
  if (!relatives.empty()) table.rows.front()[3].best = relatives.front().best_return >= own - 1e-12;
  return table;
}

}  // namespace explorer::ui
