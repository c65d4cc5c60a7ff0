#include "ui/turn/study/comparison_view.hpp"

#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/fit_tables.hpp"
#include "ui/turn/study/study_words.hpp"

namespace explorer::ui {

using namespace holdem;
using Sides = ComparisonModel::Sides;

ComparisonView::ComparisonView(TurnModel& model)
    : StudyPart(model),
      compared_(studies_.comparison),
      answer_(Answer::sentence("difference")),
      table_(new TableView("comparison", tr("Side by side"))),
      plot_(new LineChart("comparison-plot", tr("Side by side"))),
      legend_(new Legend),
      other_problem_(new Note(Tone::error, "compare-problem")) {
  table_->fit_rows(19, 44);
  Panel* figures = (new Panel(table_))->titled(table_->accessibleName());
  figures->set_hint(tr("a bold difference is more than chance"));
  Panel* effects =
      (new Panel(column_of({legend_, {plot_, 1}}, 0)))->titled(measure_choice("compare-measure"));
  arrange({answer_}, row_of({{figures, 56}, {effects, 44}}), make_controls());
  follow(compared_.result, {answer_, figures, effects}, [this] {
    const auto& [question, comparison] = *compared_.result.answer();
    const auto names = names_of(question);
    return StudyWords::figure(comparison.sides[0].subject, studies_.measure.value()) + " · " +
           tr("A: %1. B: %2.").arg(names[0], names[1]) + " · " +
           StudyWords::pool(question.pools[0]);
  });
  plot_->export_as([this] { return table_->table(); });
}

Panel* ComparisonView::make_controls() {
  Choice* sides =
      choice_for(compared_.sides,
                 labels<Sides>({{Sides::paired, tr("Paired against unpaired flops")},
                                {Sides::connected, tr("Connected against disconnected flops")},
                                {Sides::suits, tr("Two-tone against rainbow flops")},
                                {Sides::high_card, tr("A- or K-high against lower flops")},
                                {Sides::own_textures, tr("Two textures of your own")},
                                {Sides::studies, tr("This study against another")}}));
  Field* first = field_for(compared_.first);
  Field* second = field_for(compared_.second);
  second->setPlaceholderText(tr("all other flops"));
  const QString tip = TurnWords::texture_tip();
  textures_ = holder_of(row_of({label_for(first, tr("Texture A"), tip, Tone::quiet),
                                {first, 1},
                                label_for(second, tr("Texture B"), tip, Tone::quiet),
                                {second, 1}}));
  open_other_ = link("open-other-study", tr("Open the other study…"), this,
                     [this] { ask_for_other_study(); });
  return new Panel(column_of({row_of({label_for(sides, tr("Compare"), {}, Tone::quiet),
                                      sides->fit_to_items(),
                                      {textures_, 100},
                                      open_other_,
                                      {}}),
                              other_problem_},
                             0));
}

void ComparisonView::ask_for_other_study() {
  if (const QString path = ask_open_path(this, StudyWords::file_filter()); !path.isEmpty())
    compared_.other.open(path);
}

std::array<QString, 2> ComparisonView::names_of(const ComparisonModel::Question& question) {
  const auto& [first, second] = question.pools;
  const auto own = [](const StudyPool& pool) {
    return tr("“%1” flops").arg(qt_text(pool.model.filter.textures.back().text()));
  };
  switch (question.sides) {
    case Sides::paired:
      return {tr("paired flops"), tr("unpaired flops")};
    case Sides::connected:
      return {tr("connected flops"), tr("disconnected flops")};
    case Sides::suits:
      return {tr("two-tone flops"), tr("rainbow flops")};
    case Sides::high_card:
      return {tr("A- or K-high flops"), tr("lower flops")};
    case Sides::own_textures:
      return {own(first), own(second)};
    default:
      return {first.path.isEmpty() ? tr("the example") : StudyWords::name(first.path),
              StudyWords::name(second.path)};
  }
}

std::vector<Finding> ComparisonView::findings_of(const ComparisonModel::Question& question,
                                                 const Comparison& comparison, Measure measure) {
  const auto names = names_of(question);
  return findings(
      comparison, measure,
      {Message::verbatim(names[0].toStdString()), Message::verbatim(names[1].toStdString())});
}

bool ComparisonView::has_both_sides() {
  if (!has_flops()) return false;
  const auto& answer = compared_.result.answer();
  const Measure measure = studies_.measure.value();
  if (compared_.lacks_other_study()) {
    show_need({tr("Choose the study to compare with"), tr("Both are fitted on the same terms."),
               tr("Open the other study…"), [this] { ask_for_other_study(); }});
  } else if (compared_.other.is_busy() && compared_.other.flops().empty()) {
    show_need({tr("Reading the study…")});
  } else if (!answer) {
    show_need_of(compared_.result);
  } else if (const auto& sides = answer->value.sides; sides[0].rows == 0 || sides[1].rows == 0) {
    show_need(
        {tr("One side has no flops: %1").arg(names_of(answer->request)[sides[0].rows == 0 ? 0 : 1]),
         tr("Compare something else, or widen the study's filters on the left.")});
  } else if (!sides[0].fits[measure] || !sides[1].fits[measure]) {
    const auto* shared = std::ranges::find_if(
        kMeasures, [&](Measure each) { return sides[0].fits[each] && sides[1].fits[each]; });
    Need need{tr("%1 is not on both sides").arg(TurnWords::measure(measure).name)};
    if (shared != kMeasures.end()) {
      need.action = tr("Compare %1").arg(TurnWords::measure(*shared).name);
      need.act = [this, shared] { studies_.measure.set(*shared); };
    }
    show_need(need);
  }
  return !has_need();
}

void ComparisonView::refresh() {
  const bool is_of_studies = compared_.sides.value() == Sides::studies;
  textures_->setVisible(compared_.sides.value() == Sides::own_textures);
  open_other_->setVisible(is_of_studies);
  const std::optional<Error>& problem = compared_.other.problem();
  other_problem_->say(is_of_studies && problem ? described(*problem) : QString());
  if (!has_both_sides()) return;

  const auto& [question, comparison] = *compared_.result.answer();
  const Measure measure = studies_.measure.value();
  const auto& [first, second] = comparison.sides;
  const auto names = names_of(question);
  const auto side = [&](std::size_t which) {
    return tr("%1 (%2, flops: %3)")
        .arg(names[which], StudyWords::figure(comparison.sides[which].subject, measure),
             fixed(comparison.sides[which].flops, 0));
  };
  const std::vector<Finding> found = findings_of(question, comparison, measure);
  answer_->say(StudyWords::name(question.pools[0].path),
               found.empty() ? tr("No term is ticked") : translated(found.front().sentence),
               tr("A: %1. B: %2.").arg(side(0), side(1)));
  const TurnWords::Style style = StudyWords::style(first.subject, measure);
  table_->set_table(FitTables::differences(comparison, measure, style));
  plot_->set_plot(FitTables::coefficients({&*first.fits[measure], &*second.fits[measure]}, style));
  const auto key = [&](std::size_t which, const QString& letter) {
    return Legend::Key{FitTables::side_color(which),
                       letter + ": " + fontMetrics().elidedText(names[which], Qt::ElideRight, 150)};
  };
  legend_->set_keys({key(0, "A"), key(1, "B")});
}

}  // namespace explorer::ui
