#include "ui/blackjack/count_tables.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

Table CountTables::ranked(const CountingModel::Ranking& ranking, const Strategy& card, int count) {
  Table table{
      {{"#", tr("The order to learn them in. Those on your card are bold."), tr("Rank")},
       {tr("Hand")},
       {tr("Index"), tr("The count at which the play changes, with your cards and the upcard "
                        "counted. The play at the slider's count is orange.")},
       {tr("Below")},
       {tr("Above")},
       {tr("Gain/100"), tr("What the index adds with your ramp, in units for each 100 rounds.")},
       {tr("Sum %"), tr("The share of all the indices' gain that the rows up to here give.")},
       {.title = tr("From the floored count"), .hidden = true},
       {.title = tr("On your card"), .hidden = true}}};
  for (const RankedIndex& each : ranking.indices) {
    const CountIndex& index = *each.index;
    const bool is_chosen = index.is_on(card);
    const auto action = [&](Action which, const QString& insuring, bool is_now) {
      return Cell{.text = index.cell ? BlackjackWords::short_action(which) : insuring,
                  .best = is_now};
    };
    const QString hand = !index.cell ? tr("Insurance")
                         : ranking.counts->yields_to_surrender(index)
                             ? tr("%1, no surr.").arg(CountWords::cell(*index.cell))
                             : CountWords::cell(*index.cell);
    auto& row = table.rows.emplace_back(std::vector{
        number_cell(table.rows.size() + 1, 0),
        Cell{.text = hand,
             .order = index.cell ? 1e4 * (1 + static_cast<int>(index.cell->row.kind)) +
                                       100 * index.cell->row.number + points(index.cell->upcard)
                                 : 0},
        signed_cell(index.crossing, 1),
        action(index.below(), tr("Decline"), count < index.crossing),
        action(index.above(), tr("Take"), count >= index.crossing), number_cell(each.gain, 3, 100),
        percent_cell(each.share_so_far, 0), signed_cell(index.whole, 0), flag_cell(is_chosen)});
    row[2].tip = tr("Play by the floored count from %1.").arg(row[7].text);
    for (Cell& cell : row) cell.quiet = !is_chosen;
    row[0].bold = is_chosen;
  }
  return table;
}

Table CountTables::index_plays(const Strategy& card) {
  Table table{{{tr("Hand")},
               {tr("Count"), tr("The floored count, with your cards and the upcard counted.")},
               {tr("Below")},
               {tr("From it")}}};
  const auto add = [&](const QString& hand, int index, const Cell& below, const Cell& from) {
    table.rows.push_back(
        {{hand}, {.text = signed_fixed(index, 0), .number = index, .bold = true}, below, from});
  };
  if (card.insurance_index)
    add(tr("Insurance"), *card.insurance_index, {.text = tr("No"), .centered = true},
        {.text = tr("Yes"), .centered = true});
  const auto letters = [](Play play) {
    return Cell{.text = CountWords::letters(play), .tip = CountWords::play(play), .centered = true};
  };
  for (const auto& [cell, index, at_or_above, below] : card.index_plays())
    add(CountWords::cell(cell), index, letters(below), letters(at_or_above));
  return table;
}

Table CountTables::ramp(const Ramp& ramp, const Tags& tags, double unit) {
  Table table{{{CountWords::kind(tags)}}, {{{tr("Units")}}, {{tr("Bet")}}}};
  const auto add = [&](const QString& counts, double bet) {
    table.columns.push_back({counts});
    table.rows[0].push_back({.text = short_number(bet), .bold = true, .centered = true});
    table.rows[1].push_back(
        {.text = bet > 0 ? CountWords::money(bet * unit) : tr("Sit out"), .centered = true});
  };
  add(ramp.steps().empty() ? tr("Any")
                           : tr("Below %1").arg(signed_fixed(ramp.steps().begin()->first, 0)),
      ramp.base());
  for (const auto& [count, bet] : ramp.steps()) add(tr("From %1").arg(signed_fixed(count, 0)), bet);
  return table;
}

Table CountTables::penetrations(const BettingModel::Figures& figures) {
  Table table{{{tr("Dealt %")}, {tr("Cards")}, {tr("Win an hour")}, {tr("SCORE")}, {tr("Risk %")}}};
  const auto estimate = [](Estimate figure) {
    return Cell{.text = CountWords::estimate(figure), .number = figure.value};
  };
  const int size = figures.bets.played->request.table.setup.shoe.size();
  for (const Outlook& each : figures.by_penetration) {
    table.rows.push_back({percent_cell(1.0 * each.penetration / size, 0),
                          number_cell(each.penetration, 0), estimate(each.win_an_hour),
                          each.winning
                              ? estimate(each.winning->score)
                              : Cell{.text = each.mean_bet.value > 0 ? tr("Loses") : tr("No bets"),
                                     .quiet = true,
                                     .centered = true},
                          estimate(each.risk_of_ruin * 100)});
  }
  return table;
}

}  // namespace explorer::ui
