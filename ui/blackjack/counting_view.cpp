#include "ui/blackjack/counting_view.hpp"

#include <numeric>

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

CountingView::CountingView(BlackjackModel& model)
    : model_(model),
      counting_(model.counting),
      edge_at_count_(Answer::figure(
          "count-edge",
          tr("Each count uses one representative shoe, half dealt (a quarter for one deck), and is "
             "counted before the round. Real shoes at the same count vary."))),
      insurance_(Answer::figure("insurance-index",
                                tr("The true count from which insurance is a good bet."))),
      correlation_(Answer::figure(
          "correlation", tr("How closely the tags follow the effects of removal. 1 is perfect."))),
      count_(new Slider("true-count", tr("True count"))),
      use_shoe_(link("use-count-shoe", tr("Use this shoe"), this,
                     [this] {
                       if (const CountPoint* point = counting_.point())
                         model_.table.edit_shoe(Shoe(point->shoe));
                     })),
      edge_(new LineChart("edge-by-count", tr("Edge against true count"))),
      removal_(new BarChart("removal-effects", tr("Effect of removing one card"))),
      system_(choice_for(
          counting_.system,
          [](const std::optional<Tags>& tags) { return BlackjackWords::count_system(tags); })),
      correlations_(new TableView("betting-correlations", tr("Betting correlations"))),
      changes_(new TableView("play-changes", tr("Counts at which plays change"))),
      edge_panel_(new Panel(
          column_of({{edge_, 1},
                     row_of({label_for(count_, tr("True count"),
                                       tr("The running count divided by the decks left.")),
                             {count_, 1},
                             use_shoe_})},
                    0))) {
  std::vector<double> counts(2 * kMostTrueCount + 1);
  std::iota(counts.begin(), counts.end(), -kMostTrueCount);
  count_->set_stops(counts);
  correlations_->fit_rows(20, 20);
  correlations_->fix_height_to_rows();
  correlations_->stretch_column(1);
  changes_->allow_sorting();

  Field* own_tags = field_for(counting_.own_tags);
  Panel* removal = (new Panel(removal_))->titled(removal_->accessibleName());
  removal->set_hint(tr("on your edge, in %"));
  Panel* systems =
      (new Panel(column_of(
           {correlations_,
            row_of({label_for(own_tags, tr("Your own tags (A, 2 to 9, T)"),
                              tr("What each card adds to the running count."), Tone::quiet),
                    {own_tags, 1}})},
           tokens::kTight)))
          ->titled(system_->as_title(tr("Count")));
  Panel* changes = (new Panel(changes_))->titled(changes_->accessibleName());
  arrange(
      {{edge_at_count_, 1}, {insurance_, 1}, {correlation_, 1}},
      row_of(
          {{holder_of(column_of({{edge_panel_->titled(edge_->accessibleName()), 3}, {removal, 2}})),
            1},
           {holder_of(column_of({systems, {changes, 1}})), 1}}));

  follow(counting_.removal, {removal, systems, correlation_},
         [this] { return BlackjackWords::table(counting_.removal.answer()->request); });
  follow(counting_.counts, {edge_at_count_, insurance_, edge_panel_, changes},
         [this] { return subject_of_counts(); });
  connect(count_, &Slider::moved, this,
          [this](double count) { counting_.set_true_count(static_cast<int>(count)); });
  connect(edge_, &LineChart::picked, this, [this](int point) {
    counting_.set_true_count(qRound(edge_->plot().lines[0].points[point].x()));
  });
}

QString CountingView::subject_of_counts() const {
  const auto& answer = counting_.counts.answer();
  if (!answer) return {};
  const Tags& tags = answer->request.tags;
  return BlackjackWords::count_system(tags) + " (" +
         qt_text(format_numbers({tags.begin(), tags.end()})) + ") · " +
         BlackjackWords::table(answer->request.table);
}

void CountingView::refresh() {
  constexpr auto kUsualDecks = "6";
  if (model_.table.setup().shoe.infinite) {
    show_need({tr("Counting needs a real shoe"),
               tr("In an infinite deck no card dealt changes the chances."),
               tr("Deal from six decks"),
               [this] { model_.table.set_rule(Setting::decks, kUsualDecks); }});
    return;
  }
  if (!counting_.removal.answer()) {
    show_need_of(counting_.removal);
    return;
  }
  show_removal(counting_.removal.answer()->value);
  count_->show_value(counting_.true_count());
  use_shoe_->setEnabled(counting_.point() != nullptr && !counting_.counts.is_stale());
  if (const auto& answer = counting_.counts.answer()) {
    show_counts(answer->value);
    return;
  }
  const QString reason = counting_.counts.status().kind == Status::Kind::working
                             ? tr("Calculating…")
                             : tr("Not for these tags");
  edge_at_count_->wait(tr("Your edge by the count"), reason);
  insurance_->wait(tr("Take insurance from"), reason);
}

void CountingView::show_removal(const RemovalEffects& effects) {
  Bars bars{.sets = {{tr("Change in edge")}}, .suffix = "%", .decimals = 3, .is_signed = true};
  for (const Value card : kValues) {
    if (!effects[card]) continue;
    bars.categories << qt_text(to_string(card));
    bars.sets[0].values.push_back(100 * *effects[card]);
  }
  removal_->set_bars(bars);

  Table table{{{tr("Count")}, {tr("Tags")}, {tr("Betting correlation")}}};
  for (const auto& [key, known] : counting_.system.options()) {
    const Tags tags = known.value_or(counting_.own_tags.value());
    const auto correlation = known || counting_.own_tags.is_readable()
                                 ? betting_correlation(tags, effects)
                                 : std::nullopt;
    if (known == counting_.system.value()) {
      correlations_->mark(static_cast<int>(table.rows.size()));
      const QString about = tr("Betting correlation of %1").arg(system_->currentText());
      correlation
          ? correlation_->say(about, fixed(*correlation, 3), tr("1 is perfect"), correlation)
          : correlation_->wait(about, tr("Not for these tags"));
    }
    table.rows.push_back(
        {{BlackjackWords::count_system(known)},
         {.text = qt_text(format_numbers({tags.begin(), tags.end()})), .quiet = true},
         number_cell(correlation, 4)});
  }
  correlations_->set_table(table);
}

void CountingView::show_counts(const CountTable& table) {
  Plot plot{.x = {tr("True count"), -kMostTrueCount - 1, kMostTrueCount + 1},
            .y = {tr("Edge"), -1, 1, round_ticks("%")},
            .lines = {{.color = theme::accent()}},
            .guides = {{}}};
  for (const CountPoint& each : table.points)
    plot.lines[0].points << QPointF(each.exact_count, 100 * each.overall_ev);
  plot.y.span(plot.lines[0].points);
  plot.describe = [points = plot.lines[0].points](int index) {
    return signed_fixed(points[index].x(), 1) + ": " + signed_fixed(points[index].y(), 3) + '%';
  };

  const CountPoint* point = counting_.point();
  const QString about =
      tr("Your edge at a true count of %1")
          .arg(signed_fixed(point != nullptr ? point->exact_count : counting_.true_count(), 1));
  if (point != nullptr) {
    const QString edge = signed_fixed(100 * point->overall_ev, 3) + '%';
    plot.markers.push_back({.at = {point->exact_count, 100 * point->overall_ev},
                            .label = edge,
                            .color = theme::text(),
                            .stressed = true});
    edge_at_count_->say(about, edge, tr("with %1 cards left").arg(point->shoe.size()),
                        point->overall_ev);
    use_shoe_->setToolTip(
        tooltip(tr("Cards left, ace first: %1").arg(qt_text(to_string(point->shoe)))));
  } else {
    edge_at_count_->wait(about, tr("No such shoe"));
  }
  if (table.insurance_index) {
    insurance_->say(tr("Take insurance from"), signed_fixed(*table.insurance_index, 1),
                    tr("true count"), table.insurance_index);
  } else {
    insurance_->wait(tr("Take insurance from"), tr("No count here"));
  }
  edge_->set_plot(std::move(plot));
  changes_->set_table(BlackjackTables::play_changes(table, counting_.true_count()));
}

}  // namespace explorer::ui
