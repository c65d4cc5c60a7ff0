#include "ui/video_poker/tables.hpp"

#include "core/video_poker/exact/shares.hpp"
#include "core/video_poker/risk/waiting.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

Cell PokerTables::hold_cell(const FiveCards& cards, Hold hold) {
  return {.text = hold == 0 ? tr("Discard all") : cards_text(held_cards(cards, hold)),
          .has_cards = true};
}

std::vector<double> PokerTables::listed_values(const Play& play) {
  std::vector<double> values = usual_strategy_values();
  for (const double value : {play.royal(), play.strategy_royal}) {
    const auto place = std::ranges::lower_bound(values, value);
    if (place == values.end() || *place != value) values.insert(place, value);
  }
  return values;
}

Table PokerTables::curve(const Play& play, const std::vector<double>& values,
                         const std::map<double, Overtake>& reasons) {
  const double deals = deal_count(play.game().deck);
  Table table{{{tr("Play as if the royal paid"),
                tr("The strategy value. Click a row to play that strategy.")},
               {tr("One royal in")},
               {tr("Payout %")},
               {tr("Royals per %1 deals").arg(fixed(deals, 0))},
               {tr("What changes"), tr("The change of hold that adds the most royals since the "
                                       "usual value before this one.")}}};
  for (const double value : values) {
    const Step& step = play.curve().at(value);
    const auto reason = reasons.find(value);
    auto& row = table.rows.emplace_back(
        std::vector{number_cell(value, 0), number_cell(step.royal_every(), 0),
                    percent_cell(play.payout(step), 2), number_cell(step.royal_chance * deals, 2),
                    Cell{reason == reasons.end() ? QString() : translated(reason->second.text)}});
    row[2].best = value == play.royal();
    row[3].quiet = true;
  }
  return table;
}

Table PokerTables::overtakes(const Game& game, const std::vector<Overtake>& overtakes) {
  Table table{{{tr("Overtake"), tr("The first kind of hold becomes better than the second. Click a "
                                   "row to open its example.")},
               {tr("Royals\nadded"), tr("Per %1 deals.").arg(fixed(deal_count(game.deck), 0))},
               {tr("Cost\n(points)"),
                tr("The payout given up, at the progressive. Below zero it is a gain.")},
               {tr("Threshold"),
                tr("The exact strategy value of its largest step, which the example makes.")},
               {tr("First")},
               {tr("Last")},
               {tr("Example")},
               {tr("Old hold")},
               {tr("New hold")}}};
  for (const Overtake& overtake : overtakes) {
    table.rows.push_back({{translated(overtake.text)},
                          number_cell(overtake.royal_chance_added * deal_count(game.deck), 3),
                          percent_cell(overtake.cost, 4),
                          number_cell(overtake.threshold, 2),
                          number_cell(overtake.first_threshold, 0),
                          number_cell(overtake.last_threshold, 0),
                          hold_cell(overtake.example, kHoldAll),
                          hold_cell(overtake.example, overtake.example_before),
                          hold_cell(overtake.example, overtake.example_after)});
  }
  return table;
}

Table PokerTables::outcomes(const OutcomeTable& outcomes) {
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
    table.rows.push_back({{PokerWords::line(outcome.name)},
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
  const auto add_line = [&](const std::string& name) {
    table.columns.push_back(
        {in_two_lines(PokerWords::line(name)), tr("The number of draws that end on this line.")});
  };
  for (const PayLine& line : hand.play.game().lines) add_line(line.name);
  add_line("nothing");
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

Table PokerTables::card(const StrategyCard& card) {
  Table table{{{.title = tr("Wilds"),
                .tip = tr("The number of wild cards dealt."),
                .hidden = card.sections.size() == 1},
               {"#"},
               {tr("Hold the first that fits")},
               {tr("Example")},
               {tr("Hold")}}};
  for (const CardSection& section : card.sections) {
    for (const CardLine& line : section.lines) {
      table.rows.push_back({number_cell(section.wilds, 0),
                            number_cell(static_cast<double>(&line - section.lines.data() + 1), 0),
                            {capitalized(translated(line.text()))},
                            hold_cell(line.example, kHoldAll),
                            hold_cell(line.example, line.example_hold)});
    }
  }
  return table;
}

Table PokerTables::card_exceptions(const StrategyCard& card) {
  Table table{{{tr("Example")},
               {tr("The card holds")},
               {tr("Best hold")},
               {tr("Cost (points)"),
                tr("Over all hands of this kind, with the royal at the strategy value.")}}};
  for (const CardException& exception : card.exceptions) {
    auto& row = table.rows.emplace_back(std::vector{
        hold_cell(exception.example, kHoldAll), hold_cell(exception.example, exception.card_hold),
        hold_cell(exception.example, exception.best_hold), percent_cell(exception.loss, 5)});
    row[1].tip = translated(exception.card_play);
    row[2].tip = translated(exception.best_play);
  }
  return table;
}

}  // namespace explorer::ui
