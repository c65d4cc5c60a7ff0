#include "ui/turn/study/board_cost_view.hpp"

#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;
using CostKind = BoardCostModel::Kind;

BoardCostView::BoardCostView(TurnModel& model)
    : StudyPart(model),
      cost_(model.board_cost),
      answer_(Answer::sentence("board-cost")),
      table_(new TableView("board-costs", tr("What each simple way costs"))),
      plot_(new LineChart("board-cost-plot", tr("What each simple way costs"))) {
  table_->fix_height_to_rows();
  Panel* figures = (new Panel(table_))->titled(table_->accessibleName());
  figures->set_hint(tr("against free play; the opponent adapts"));
  auto* chart = new Panel(plot_);
  arrange({answer_}, column_of({figures, {chart, 1}}), make_controls());
  follow(cost_.cost, {answer_, figures, chart}, [this] { return subject(); });
  watch_too(cost_.plan);
  plot_->export_as([this] { return table_->table(); });
}

Panel* BoardCostView::make_controls() {
  kind_ = choice_for(
      cost_.kind,
      labels<CostKind>({{CostKind::whole_range, tr("One flop move with the whole range")},
                        {CostKind::one_size, tr("Only one size on the turn")}}));
  other_bets_ = holder_of(
      labelled_field(cost_.other_flop_bets, tr("Other flop bets, in %"), 110,
                     tr("The free game has a check, the line's own bet, and these sizes.")));
  return new Panel(row_of({label_for(kind_, tr("The cost of"), {}, Tone::quiet),
                           kind_->fit_to_items(),
                           other_bets_,
                           labelled_field(cost_.accuracy, tr("Accuracy, in % of the pot"), 64),
                           {}}));
}

QString BoardCostView::player_name(const Games& games) const {
  return qt_text(model_.seats()[games.simplification.player]);
}

QString BoardCostView::way_name(const Games& games, std::size_t way) {
  const QString move = MoveWords::name(games.simplification.ways[way].kept);
  return games.kind == CostKind::whole_range ? tr("%1 with every hand").arg(move)
                                             : tr("%1 as the only turn size").arg(move);
}

QString BoardCostView::way_as_subject(const Games& games, std::size_t way) {
  const auto [kind, size] = games.simplification.ways[way].kept;
  if (games.kind == CostKind::one_size)
    return tr("Keeping only the %1% bet on the turn").arg(short_number(size));
  return kind == Move::Kind::bet     ? tr("Betting %1% with every hand").arg(short_number(size))
         : kind == Move::Kind::check ? tr("Checking with every hand")
                                     : tr("Going all-in with every hand");
}

QString BoardCostView::subject() const {
  const auto& [games, cost] = *cost_.cost.answer();
  const Spot& spot = games.simplification.free;
  return QStringList{cards_text(spot.board), player_name(games),
                     tr("pot %1").arg(short_number(spot.pot)), TurnWords::rake(spot.rake),
                     TurnWords::accuracy({.exploitability_percent = cost.worst_exploitability()})}
      .join(" · ");
}

void BoardCostView::show_what_it_takes() {
  const BoardCostModel::Plan* plan = cost_.plan.current();
  const QString takes = plan == nullptr ? QString()
                                        : tr("It solves %1 games, which takes %2.")
                                              .arg(plan->games.simplification.ways.size() + 1)
                                              .arg(TurnWords::cost(plan->cost));
  if (cost_.cost.status().kind != Status::Kind::stopped || plan == nullptr) {
    show_need_of(cost_.cost, takes);
    return;
  }
  const QString who = player_name(plan->games);
  const QString board = cards_text(plan->games.simplification.free.board);
  show_need({plan->games.kind == CostKind::whole_range
                 ? tr("What does one flop move with the whole range cost %1 on %2?").arg(who, board)
                 : tr("What does a single turn size cost %1 on %2?").arg(who, board),
             takes, tr("Solve"), [this] { cost_.cost.resume(); }});
}

void BoardCostView::refresh() {
  kind_->setEnabled(model_.is_on_flop());
  kind_->show_key(model_.is_on_flop() ? cost_.kind.key() : cost_.kind.options().back().first);
  other_bets_->setVisible(cost_.takes_other_flop_bets());
  // The answer to another question would only mislead, so just a typing slip keeps it.
  if (!cost_.cost.answer() ||
      (cost_.cost.is_stale() && cost_.cost.status().kind != Status::Kind::held)) {
    show_what_it_takes();
    return;
  }
  const auto& [games, cost] = *cost_.cost.answer();
  const CostWords words(games.simplification.free.pot, TurnWords::measure(Measure::ev).unit);
  // Of the ways to play a whole range, the first is the window's own line.
  const std::size_t way = games.kind == BoardCostModel::Kind::whole_range ? 0 : cost.cheapest();
  answer_->say(
      subject(),
      tr("%1 costs %2 %3")
          .arg(way_as_subject(games, way), player_name(games), words.amount(cost.loss(way).ev)),
      words.detail(cost.loss(way)));
  show_ways(games, cost, words);
}

void BoardCostView::show_ways(const Games& games, const SimplificationCost& cost,
                              const CostWords& words) {
  Table table{words.columns()};
  table.columns.insert(table.columns.begin(), {tr("Simple play")});
  Plot plot{.x = {tr("EV lost (%1), with its bounds").arg(TurnWords::measure(Measure::ev).unit)},
            .guides = {{Qt::Vertical, 0}},
            .names_rows = true};
  std::vector<Tick> rows;
  double most = 1e-4 * games.simplification.free.pot;
  for (std::size_t way = 0; way < cost.ways.size(); ++way) {
    const BoundedEv loss = cost.loss(way);
    const bool is_best = way == cost.cheapest() && cost.ways.size() > 1;
    auto& row = table.rows.emplace_back(words.cells(loss));
    row.front().best = is_best;
    row.insert(row.begin(), {way_name(games, way)});

    const auto y = static_cast<double>(cost.ways.size() - 1 - way);
    const auto [low, high] = loss.bounds.value_or(BoundedEv::Bounds{loss.ev, loss.ev});
    rows.insert(rows.begin(), {y, MoveWords::name(games.simplification.ways[way].kept)});
    plot.lines.push_back(
        {.points = {{low, y}, {high, y}}, .color = theme::solid(theme::Hue::slate)});
    plot.markers.push_back(
        {.at = {loss.ev, y},
         .color = is_best ? theme::best_mark() : theme::solid(theme::Hue::slate)});
    most = std::max(most, high);
  }
  table.hide_empty_columns();
  table_->set_table(table);
  plot.x.span(0, most);
  plot.y = {{}, -0.6, static_cast<double>(rows.size()) - 0.4, fixed_ticks(rows)};
  plot_->set_plot(plot);
}

}  // namespace explorer::ui
