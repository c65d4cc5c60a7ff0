#include "ui/blackjack/counting_view.hpp"

#include "ui/blackjack/count_tables.hpp"
#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

CountingView::CountingView(BlackjackModel& model)
    : CountedView(model),
      counting_(model.counting),
      edge_at_count_(Answer::figure(
          "count-edge", tr("By the count before the round, with every index but insurance, over "
                           "all the depths at which that count comes up."))),
      insurance_(
          Answer::figure("insurance-index", tr("The count from which insurance is a good bet, with "
                                               "your cards and the ace counted."))),
      learnt_(Answer::figure(
          "indices-share",
          tr("Their share of what all the indices would add to your win, with your ramp."))),
      count_(new Slider("true-count", tr("True count"))),
      count_name_(label_for(count_, tr("True count"),
                            tr("Balanced tags play by the running count divided by the decks "
                               "unseen, and the others by the running count itself."))),
      use_shoe_(link("use-count-shoe", tr("Use a typical shoe"), this,
                     [this] {
                       if (const CountPoint* point = counting_.point())
                         this->model().table.edit_shoe(Shoe(point->shoe));
                     })),
      edge_(new LineChart("edge-by-count", tr("Edge by the count"))),
      removal_(new BarChart("removal-effects", tr("Effect of removing one card"))),
      system_(choice_for(counting_.system, CountWords::system)),
      correlations_(new TableView("betting-correlations", tr("Betting correlations"))),
      changes_(new TableView("play-changes", tr("Indices, best first"))),
      edge_panel_(
          new Panel(column_of({{edge_, 1}, row_of({count_name_, {count_, 1}, use_shoe_})}, 0))),
      choose_again_(link("choose-indices-again", tr("Choose for this ramp"), this, [this] {
        CardModel& card = this->model().card;
        card.choose_indices(static_cast<int>(card.indices.value()));
      })) {
  correlations_->fit_rows(20, 20);
  correlations_->fix_height_to_rows();
  correlations_->stretch_column(1);
  changes_->fit_rows(20, 24);
  changes_->allow_sorting();
  choose_again_->setToolTip(tooltip(
      tr("Your indices were chosen for another ramp, and others would gain more with this one.")));

  Panel* removal = (new Panel(removal_))->titled(removal_->accessibleName());
  removal->set_hint(tr("on your edge, in %"));
  Panel* systems = (new Panel(correlations_))->titled(system_->as_title(tr("Count")));
  Panel* changes = (new Panel(changes_))->titled(changes_->accessibleName(), {learning_choices()});
  arrange(
      {{edge_at_count_, 1}, {insurance_, 1}, {learnt_, 1}},
      row_of(
          {{holder_of(column_of({{edge_panel_->titled(edge_->accessibleName()), 3}, {removal, 2}})),
            45},
           {holder_of(column_of({{changes, 1}, systems})), 55}}));

  const auto counted = [this] {
    const auto& answer = counting_.counts.answer();
    return answer ? CountWords::table(answer->request) : QString();
  };
  follow(counting_.removal, {removal, systems},
         [this] { return BlackjackWords::table(counting_.removal.answer()->request); });
  follow(counting_.counts, {edge_at_count_, insurance_, edge_panel_}, counted);
  follow(counting_.ranking, {changes}, [this, counted] {
    const auto& ranking = counting_.ranking.value();
    return ranking ? CountWords::ramp(ranking->ramp) + " · " + counted() : QString();
  });
  follow(model.card.counted, {learnt_});
  connect(count_, &Slider::moved, this,
          [this](double count) { counting_.set_count(static_cast<int>(count)); });
  connect(edge_, &LineChart::picked, this, [this](int point) {
    counting_.set_count(qRound(edge_->plot().lines[0].points[point].x()));
  });
}

QLayout* CountingView::learning_choices() {
  QBoxLayout* row = row_of({choose_again_, caption(tr("Learn"))}, tokens::kTight);
  for (const int number : {5, kUsualIndices, 50, kMostIndices}) {
    const QString text = number == kMostIndices ? tr("All") : QString::number(number);
    QPushButton* choice = numbers_[number] =
        pill("learn-" + QString::number(number), text, this, [this, number] {
          numbers_[number]->setChecked(true);
          model().card.choose_indices(number);
        });
    choice->setAccessibleName(tr("Learn") + ' ' + text);
    choice->setFixedSize(48, tokens::kRowHeight);
    row->addWidget(choice);
  }
  return row;
}

void CountingView::refresh() {
  if (offers_real_shoe()) return;
  const QString coming = tr("Your edge at each count, and the indices that are worth most.");
  if (!counting_.removal.answer()) {
    show_need_of(counting_.removal, coming);
    return;
  }
  if (!counting_.counts.answer()) {
    show_need_of(counting_.counts, coming);
    return;
  }
  show_removal(counting_.removal.answer()->value);
  show_counts(counting_.counts.answer()->value);
  if (counting_.ranking.value()) {
    show_ranking(*counting_.ranking.value());
  } else {
    learnt_->wait(tr("Your indices"), tr("Mend your ramp"));
  }
}

void CountingView::show_removal(const RemovalEffects& effects) {
  Bars bars{.sets = {{tr("Change in edge")}}, .suffix = "%", .decimals = 3, .is_signed = true};
  for (const Value card : kValues) {
    if (!effects[card]) continue;
    bars.categories << qt_text(to_string(card));
    bars.sets[0].values.push_back(100 * *effects[card]);
  }
  removal_->set_bars(bars);

  Table table{{{tr("Count")},
               {tr("Tags")},
               {tr("Betting correlation"),
                tr("How closely the tags follow the effects of removal. 1 is perfect.")}}};
  for (const auto& [key, known] : counting_.system.options()) {
    const Tags tags = known.value_or(counting_.own_tags.value());
    const auto correlation = known || counting_.own_tags.is_readable()
                                 ? betting_correlation(tags, effects)
                                 : std::nullopt;
    if (known == counting_.system.value()) correlations_->mark(static_cast<int>(table.rows.size()));
    table.rows.push_back({{CountWords::system(known)},
                          {.text = qt_text(to_string(tags)), .quiet = true},
                          number_cell(correlation, 4)});
  }
  correlations_->set_table(table);
}

void CountingView::show_counts(const CountTable& table) {
  const QString kind = CountWords::kind(table.table.tags);
  Plot plot{.x = {kind},
            .y = {tr("Edge"), -1, 1, round_ticks("%")},
            .lines = {{.color = theme::accent()}},
            .guides = {{}}};
  std::vector<double> counts;
  counts.reserve(table.points.size());
  for (const CountPoint& each : table.points) {
    plot.lines[0].points << QPointF(each.count, 100 * each.overall_ev);
    counts.push_back(each.count);
  }
  plot.y.span(plot.lines[0].points);
  plot.describe = [points = plot.lines[0].points](int index) {
    return signed_fixed(points[index].x(), 0) + ": " + signed_fixed(points[index].y(), 2) + '%';
  };
  count_name_->setText(kind);
  count_->setAccessibleName(kind);

  const CountPoint* point = counting_.point();
  use_shoe_->setEnabled(point != nullptr && !counting_.counts.is_stale());
  if (point != nullptr) {
    plot.x.low = counts.front() - 1;
    plot.x.high = counts.back() + 1;
    count_->set_stops(counts);
    count_->show_value(point->count);
    const QString edge = signed_fixed(100 * point->overall_ev, 2) + '%';
    plot.markers.push_back({.at = {1.0 * point->count, 100 * point->overall_ev},
                            .label = edge,
                            .color = theme::text(),
                            .stressed = true});
    edge_at_count_->say(tr("Your edge at a count of %1").arg(signed_fixed(point->count, 0)), edge,
                        CountWords::counting(table.table), point->overall_ev);
    use_shoe_->setToolTip(
        tooltip(tr("Cards left, ace first: %1").arg(qt_text(to_string(point->shoe)))));
  } else {
    edge_at_count_->wait(tr("Your edge by the count"), tr("Not for these tags"));
  }
  if (const CountIndex* insurance = table.insurance()) {
    insurance_->say(tr("Take insurance from"), signed_fixed(insurance->crossing, 1), kind,
                    insurance->crossing);
  } else {
    insurance_->wait(tr("Take insurance from"), tr("No count here"));
  }
  edge_->set_plot(std::move(plot));
}

void CountingView::show_ranking(const CountingModel::Ranking& ranking) {
  const CardModel& card = model().card;
  const CountPoint* point = counting_.point();
  changes_->set_table(CountTables::ranked(
      ranking, card.counted.value() ? card.counted.value()->strategy : Strategy(),
      point != nullptr ? point->count : 0));
  for (const auto& [number, choice] : numbers_)
    choice->setChecked(!card.plays_own_indices() && card.indices.value() == number);
  choose_again_->setVisible(card.would_choose_others());
  if (!card.counted.value()) {
    learnt_->wait(tr("Your indices"), tr("Not calculated"));
    return;
  }
  if (card.plays_own_indices()) {
    learnt_->wait(tr("Your indices"), tr("From your file"), tr("Betting shows what they win"));
    return;
  }
  const Strategy& strategy = card.counted.value()->strategy;
  const LearntGain gain = learnt_gain(ranking.indices, strategy);
  learnt_->say(tr("With %1, your share of the gain is").arg(CountWords::indices(strategy)),
               percent(gain.share(), 0),
               tr("%1 units in 100 rounds; the rest would add %2")
                   .arg(fixed(100 * gain.learnt, 3), fixed(100 * gain.rest, 3)),
               gain.share());
}

}  // namespace explorer::ui
