#include "ui/blackjack/counting_view.hpp"

#include <QSlider>

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/common/bar_chart.hpp"
#include "ui/common/busy_overlay.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/line_chart.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

using namespace blackjack;

CountingView::CountingView(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      system_(new Choice),
      own_tags_(new ValueField<Tags>(parse_tags, "0, 1, 1, 2, 2, 2, 1, 0, -1, -2")),
      problem_(new Note(Note::Tone::heading)),
      removal_(new BarChart("removal-effects", tr("Effect of removing one card"))),
      correlations_(new TableView("betting-correlations", tr("Betting correlations"))),
      count_(new QSlider(Qt::Horizontal)),
      count_note_(new Note(Note::Tone::plain)),
      use_shoe_(button("use-count-shoe", tr("Use this shoe"), this,
                       [this] { emit shoe_chosen(Shoe(point()->shoe)); })),
      edge_(new LineChart("edge-by-count", tr("Edge against true count"))),
      changes_(new TableView("play-changes", tr("Counts at which plays change"))) {
  Choice::Items systems;
  for (const CountSystem& system : count_systems())
    systems.emplace_back(qt_text(system.id), BlackjackWords::count_system(system.id));
  systems.emplace_back("own", BlackjackWords::count_system("own"));
  system_->set_items(systems);
  count_->setObjectName("true-count");
  count_->setRange(-kMostTrueCount, kMostTrueCount);
  count_->setPageStep(1);
  count_->setTickPosition(QSlider::TicksBelow);
  count_note_->setObjectName("count-note");
  problem_->setObjectName("counting-problem");
  use_shoe_->setEnabled(false);
  correlations_->fix_height_to_rows();
  changes_->allow_sorting();
  inputs.add("count-system", system_);
  inputs.add("own-tags", own_tags_);

  auto* left = column_of(
      {new Note(Note::Tone::heading, tr("Effect of removing one card from this shoe")),
       {removal_, 1},
       new Note(Note::Tone::heading, tr("Edge against true count")),
       {edge_, 1},
       row_of(
           {label_for(count_, tr("True count"), tr("The running count divided by the decks left.")),
            {count_, 1},
            use_shoe_}),
       count_note_,
       new Note(
           Note::Tone::quiet,
           tr("Each count uses one representative shoe, half dealt (a quarter for "
              "one deck), and is counted before the round. Real shoes at the same count vary."))});
  auto* right = column_of({correlations_,
                           new Note(Note::Tone::heading, tr("Counts at which plays change")),
                           {changes_, 1}});
  setLayout(column_of({row_of({label_for(system_, tr("Count")),
                               system_->fit_to_items(),
                               label_for(own_tags_, tr("Your own tags (A, 2 to 9, T)"),
                                         tr("What each card adds to the running count.")),
                               {own_tags_, 1}}),
                       own_tags_->problem(),
                       problem_,
                       {row_of({{left, 5}, {right, 4}}), 1}}));
  new BusyOverlay(*job_, this);

  const auto follow_system = [this] {
    own_tags_->set_needed(!parse_tags(system_->key().toStdString()));
    invalidate();
  };
  connect(system_, &Choice::chosen, this, follow_system);
  follow_system();
  connect(own_tags_, &Field::accepted, this, [this] { invalidate(); });
  connect(count_, &QSlider::valueChanged, this, &CountingView::show_count);
  connect(edge_, &LineChart::picked, this,
          [this](int index) { count_->setValue(table_.points[index].count); });
}

Tags CountingView::tags() const {
  return parse_tags(system_->key().toStdString()).value_or(own_tags_->value());
}

const CountPoint* CountingView::point() const {
  const auto found = std::ranges::find(table_.points, count_->value(), &CountPoint::count);
  return found == table_.points.end() ? nullptr : &*found;
}

void CountingView::refresh(const CountingScene& scene) {
  job_->start([this, scene, tags = tags()](const JobContext& job) {
    const auto effects = removal_effects(scene.setup.rules, scene.setup.shoe, job.stop);
    if (job.stop.stop_requested()) return;
    job.deliver([this, effects] { show_removal(effects); });
    const Shoe& decks = scene.shuffled_shoe.infinite ? scene.setup.shoe : scene.shuffled_shoe;
    auto table =
        std::make_shared<Result<CountTable>>(count_table(scene.setup.rules, decks, tags, job.stop));
    if (!job.stop.stop_requested()) job.deliver([this, table] { show_counts(std::move(*table)); });
  });
}

void CountingView::show_removal(const Result<RemovalEffects>& effects) {
  problem_->say(effects ? QString() : translated(effects.error().cause));
  const RemovalEffects known = effects.value_or(RemovalEffects());
  Bars bars{.sets = {{tr("Change in edge"), {}, theme::solid(theme::Hue::blue)}},
            .value_title = tr("Change in edge"),
            .suffix = "%",
            .decimals = 3};
  for (const Value card : kValues) {
    if (!known[card]) continue;
    bars.categories << qt_text(to_string(card));
    bars.sets[0].values.push_back(100 * *known[card]);
  }
  removal_->set_bars(bars);

  std::vector<CountSystem> systems = count_systems();
  systems.push_back({"own", own_tags_->value()});
  Table table{{{tr("Count")},
               {tr("Tags")},
               {tr("Betting correlation"),
                tr("How closely the tags follow the effects of removal. 1 is perfect.")}}};
  for (const auto& [id, tags] : systems) {
    table.rows.push_back(
        {{BlackjackWords::count_system(id)},
         {qt_text(format_numbers({tags.begin(), tags.end()}))},
         number_cell(effects ? betting_correlation(tags, known) : std::nullopt, 4)});
  }
  correlations_->stretch_column(1);
  correlations_->set_table(table);
}

void CountingView::show_counts(Result<CountTable> table) {
  if (!table) problem_->say(translated(table.error().cause));
  table_ = std::move(table).value_or(CountTable());
  count_->setEnabled(!table_.points.empty());
  show_count();
}

void CountingView::show_count() {
  Plot plot{.x = {tr("True count"), -kMostTrueCount - 1, kMostTrueCount + 1},
            .y = {tr("Edge"), -1, 1, round_ticks("%")},
            .lines = {{.color = theme::solid(theme::Hue::blue)}},
            .guides = {{}}};
  for (const CountPoint& each : table_.points)
    plot.lines[0].points << QPointF(each.exact_count, 100 * each.overall_ev);
  plot.y.span(plot.lines[0].points);
  plot.describe = [points = plot.lines[0].points](int index) {
    return signed_fixed(points[index].x(), 1) + ": " + signed_fixed(points[index].y(), 3) + '%';
  };
  const CountPoint* chosen = point();
  use_shoe_->setEnabled(chosen != nullptr);
  count_note_->say(table_.points.empty() ? QString() : tr("No playable shoe has this count."));
  if (chosen != nullptr) {
    const QString edge = signed_fixed(100 * chosen->overall_ev, 3) + '%';
    plot.markers.push_back({{chosen->exact_count, 100 * chosen->overall_ev}, edge, theme::text()});
    count_note_->say(
        tr("At %1 your edge is %2, with the shoe %3.")
            .arg(signed_fixed(chosen->exact_count, 1), edge, qt_text(to_string(chosen->shoe))));
  }
  edge_->set_plot(std::move(plot));
  changes_->set_table(BlackjackTables::play_changes(table_, count_->value()));
}

}  // namespace explorer::ui
