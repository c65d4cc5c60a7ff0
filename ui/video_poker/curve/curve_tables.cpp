#include "ui/video_poker/curve/curve_tables.hpp"

#include "core/video_poker/risk/waiting.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

using namespace video_poker;

Table CurveTables::strategies(const Play& play, const std::vector<double>& values) {
  const double deals = deal_count(play.game().deck);
  Table table{{{tr("Play as if the\nroyal paid"),
                tr("The strategy value. Click a row to play that strategy.")},
               {tr("One royal in")},
               {tr("Payout %")},
               {tr("More\nroyals %"), tr("Than with the best payout.")},
               {tr("Royals per\n%1 deals").arg(fixed(deals, 0))},
               {tr("What changes"), tr("Since the row above: the new hold > the old one. Point at "
                                       "a row for plain words and an example.")}}};
  table.rows.reserve(values.size());
  for (const double value : values) {
    const Step& step = play.curve().at(value);
    auto& row = table.rows.emplace_back(
        std::vector{number_cell(value, 0), number_cell(step.royal_every(), 0),
                    percent_cell(play.payout(step), 2),
                    signed_cell(more_royals(play.curve(), step, play.royal()), 1, 100),
                    number_cell(step.royal_chance * deals, 2), Cell()});
    row[2].best = value == play.royal();
    row[4].quiet = true;
  }
  return table;
}

QString CurveTables::explained(const Change& change) {
  const auto held = [&](Hold hold) {
    return hold == 0          ? tr("no card")
           : hold == kHoldAll ? tr("all five")
                              : cards_text(held_cards(change.example, hold));
  };
  return capitalized(translated(change.words)) + '\n' +
         tr("From %1, with %2, hold %3 instead of %4.")
             .arg(short_number(std::ceil(change.threshold)), cards_text(change.example),
                  held(change.example_after), held(change.example_before));
}

Cell CurveTables::changes(const std::vector<Change>& changes) {
  QStringList shorthand;
  QStringList tips;
  for (const Change& change : changes) {
    shorthand << translated(change.shorthand);
    tips << shorthand.back() + '\n' + explained(change);
  }
  return {.text = shorthand.join("; "), .tip = tips.join("\n\n")};
}

Table CurveTables::overtakes(const Game& game, const std::vector<Overtake>& overtakes) {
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
                          PokerTables::hold_cell(overtake.example, kHoldAll),
                          PokerTables::hold_cell(overtake.example, overtake.example_before),
                          PokerTables::hold_cell(overtake.example, overtake.example_after)});
  }
  return table;
}

}  // namespace explorer::ui
