#include "ui/practice/standing_panels.hpp"

#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/practice/progress_plot.hpp"

namespace explorer::ui {
namespace {

// A loss that is there never reads as none.
QString share_text(double share) {
  return percent(share, share == 0 || share >= 1e-3 ? 2 : share >= 1e-5 ? 3 : 5);
}

}  // namespace

StandingPanels::StandingPanels(PracticeModel& model, const QString& game, QObject* parent)
    : QObject(parent),
      share(Answer::figure(
          "practice-loss",
          tr("Against perfect play. Each answer counts by how often the game deals its hand, "
             "however you were dealt it, and hands that come back for review are left out."))),
      amount(Answer::figure("practice-amount", {})),
      right(Answer::figure("practice-right", tr("By what you chose to be graded by."))),
      model_(model),
      leaks_(new Sentences(game + "-leaks", tr("Costliest leaks"))),
      progress_(new LineChart(game + "-progress", tr("Progress"))),
      no_progress_(
          new Note(Tone::quiet, {}, tr("Your progress is drawn here from your sixth answer."))),
      leaks_panel_(new Panel(leaks_)),
      progress_panel_((new Panel(column_of({{progress_, 1}, {no_progress_, 1}}, 0)))
                          ->titled(progress_->accessibleName())) {
  Choice* recent = choice_for(model.recent, [](std::optional<int> answers) {
    return answers ? tr("Leaks in your last %1 answers").arg(short_number(*answers))
                   : tr("Leaks in all your answers");
  });
  recent->setToolTip(tooltip(tr("The figures above are of the same answers.")));
  leaks_panel_->titled(recent->as_title(tr("Answers that count")));
  constexpr int kThreeLeaks = 172;
  leaks_panel_->setFixedHeight(kThreeLeaks);
  no_progress_->setAlignment(Qt::AlignCenter);
  progress_->hide();
}

void StandingPanels::refresh(const Stage& stage) {
  const Stage::Terms terms = stage.terms(*model_.asked.value());
  const PracticeModel::Standing none{model_.asked.value()->drill->subject()};
  const PracticeModel::Standing& standing =
      model_.standing() != nullptr ? *model_.standing() : none;
  show_figures(standing, terms);
  show_leaks(standing, stage, terms);
  show_progress(standing);
}

void StandingPanels::show_figures(const PracticeModel::Standing& standing,
                                  const Stage::Terms& terms) const {
  const practice::Summary& summary = standing.summary;
  if (!summary.loss) {
    share->wait(terms.share, tr("No answers yet"), tr("Answer the question below"));
    amount->wait(terms.in_amount, tr("Not known yet"), terms.basis);
    right->wait(tr("Your right answers"), tr("None yet"));
    return;
  }
  const auto [loss, low, high] = *summary.loss;
  const double base = standing.subject.base;
  if (summary.is_too_early()) {
    share->wait(terms.share, "≈ " + share_text(loss / base),
                tr("Too early to tell: %1 more new questions to go")
                    .arg(practice::Summary::kFewestToTell - summary.fresh));
  } else {
    share->say(
        terms.share, share_text(loss / base),
        tr("%1 to %2, with 95% confidence").arg(share_text(low / base), share_text(high / base)),
        loss / base);
  }
  if (terms.amount && summary.is_too_early()) {
    amount->wait(terms.in_amount, "≈ " + terms.amount(loss), terms.basis);
  } else if (terms.amount) {
    amount->say(terms.in_amount, terms.amount(loss),
                tr("%1 to %2, %3").arg(terms.amount(low), terms.amount(high), terms.basis));
  } else {
    amount->wait(terms.in_amount, tr("Mend the marked field"));
  }
  const int reviews = summary.answers - summary.fresh;
  right->say(tr("Your right answers"),
             tr("%1 of %2").arg(short_number(summary.right), short_number(summary.answers)),
             reviews > 0 ? tr("%1; reviews among them: %2")
                               .arg(percent(1.0 * summary.right / summary.answers, 0),
                                    short_number(reviews))
                         : percent(1.0 * summary.right / summary.answers, 0));
}

void StandingPanels::show_leaks(const PracticeModel::Standing& standing, const Stage& stage,
                                const Stage::Terms& terms) {
  std::vector<Sentences::Line> lines;
  for (const auto& [example, times, loss] : standing.summary.leaks) {
    QStringList figures{share_text(loss / standing.subject.base)};
    if (terms.amount) figures << terms.amount_with_unit.arg(terms.amount(loss));
    figures << (times == 1 ? tr("once") : tr("%1 times").arg(times));
    if (example.is_right) figures << tr("the strategy itself gives this up");
    lines.push_back({stage.leak(*model_.asked.value(), example)});
    lines.push_back({figures.join(" · "), Tone::quiet, true});
  }
  if (lines.empty()) {
    lines.push_back({standing.summary.answers == 0
                         ? tr("The three mistakes that cost you most are named here.")
                         : tr("None found so far."),
                     Tone::quiet});
  }
  leaks_->set_lines(lines);
}

void StandingPanels::show_progress(const PracticeModel::Standing& standing) {
  const practice::Progress& progress = standing.progress;
  const bool has_line = progress.points.size() > 1;
  progress_->setVisible(has_line);
  no_progress_->setVisible(!has_line);
  progress_panel_->set_hint(
      has_line ? tr("by your number of answers, over %1 at a time").arg(progress.window)
               : QString());
  // A chart is slow to draw, and most refreshes are for a new question.
  const std::tuple wanted(progress.points, standing.subject.base, theme::surface());
  if (!has_line || std::exchange(drawn_, wanted) == wanted) return;
  progress_->set_plot(ProgressPlot::plot(progress, standing.subject.base));
  progress_->export_as(
      [progress, base = standing.subject.base] { return ProgressPlot::table(progress, base); });
}

}  // namespace explorer::ui
