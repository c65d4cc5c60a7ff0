#include "ui/turn/study/study_article.hpp"

#include <set>

#include "ui/design/theme.hpp"
#include "ui/turn/study/comparison_view.hpp"
#include "ui/turn/study/fit_tables.hpp"
#include "ui/turn/study/flop_rules_view.hpp"
#include "ui/turn/study/flops_view.hpp"
#include "ui/turn/study/study_words.hpp"
#include "ui/turn/study/thumb_view.hpp"
#include "ui/turn/tables.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Article::Picture picture_of(Chart& chart, int height) {
  chart.setAttribute(Qt::WA_DontShowOnScreen);
  chart.resize(Article::kWidth, height);
  chart.show();
  return {chart.picture(), chart.caption()};
}

Article::Picture plot_picture(const Plot& plot, const QString& title) {
  LineChart chart({}, title);
  chart.set_plot(plot);
  const auto rows = static_cast<int>(plot.y.high - plot.y.low);
  return picture_of(chart, std::min(70 + 22 * rows, 800));
}

void append_findings(const std::vector<Finding>& findings, Article::Bullets& bullets) {
  for (const Finding& finding : findings) bullets.items << translated(finding.sentence);
}

}  // namespace

StudyArticle::StudyArticle(const StudyModel& studies)
    : studies_(studies),
      pool_(studies.regression.answer()->request),
      regression_(studies.regression.answer()->value),
      // Each translation of "en" is its language's code.
      article_{tr("Turn cards: %1").arg(StudyWords::name(pool_.path)), tr("en")} {}

Article StudyArticle::of(const StudyModel& studies) {
  const theme::OnPaper on_paper;
  StudyArticle made(studies);
  made.add_findings();
  made.add_bets();
  for (const Measure measure : kMeasures) made.add_fit(measure);
  made.add_comparison();
  made.add_flop_rules();
  made.add_settings();
  made.add_heading(tr("Flops"));
  made.article_.blocks.emplace_back(FlopsView::table_of(made.pool_.flops, studies.study.waiting()));
  made.add_text(tr("Made with Strategy Explorer %1.").arg(EXPLORER_VERSION));
  return made.article_;
}

void StudyArticle::add_findings() {
  add_text(StudyWords::pool(pool_) + (studies_.study.is_solved_here()
                                          ? " · " + StudyWords::line(*studies_.study.settings())
                                          : QString()));
  add_heading(tr("Findings"));
  Article::Bullets bullets;
  for (const Measure measure : kMeasures) append_findings(findings(regression_, measure), bullets);
  article_.blocks.emplace_back(bullets);
  add_text(tr("Each effect is with other things equal, and has its 95% interval."));
  for (const Message& warning : regression_.warnings) add_text(translated(warning));
}

void StudyArticle::add_bets() {
  if (!regression_.rule_of_thumb) return;
  add_heading(tr("A rule of thumb for %1's turn bet")
                  .arg(qt_text(*regression_.subject.whose(Measure::average_bet))));
  Table rule = ThumbView::table_of(regression_);
  rule.columns.back().hidden = true;  // Its bars.
  article_.blocks.emplace_back(rule);
  add_text(ThumbView::trust_in(regression_));

  BarChart chart({}, tr("Bet mix by factor"));
  article_.blocks.emplace_back(Article::Heading{chart.accessibleName(), true});
  chart.set_bars(FitTables::bet_mixes(regression_));
  article_.blocks.emplace_back(picture_of(chart, 360));
  Table key{{}, {{}}};
  for (const Legend::Key& each : TurnTables::keys_of(chart.bars())) {
    key.columns.push_back({each.meaning});
    key.rows.front().push_back({.fill = each.color});
  }
  article_.blocks.emplace_back(key);
}

void StudyArticle::add_fit(Measure measure) {
  const std::optional<Fit>& fit = regression_.fits[measure];
  if (!fit) return;
  const TurnWords::Style style = StudyWords::style(regression_.subject, measure);
  article_.blocks.emplace_back(
      Article::Heading{StudyWords::figure(regression_.subject, measure), true});
  article_.blocks.emplace_back(plot_picture(FitTables::coefficients({&*fit}, style),
                                            tr("What each factor adds. Grey may be chance.")));
  article_.blocks.emplace_back(FitTables::terms(*fit, style));
  add_text(FitTables::summary(*fit));
}

void StudyArticle::add_comparison() {
  if (studies_.comparison.result.current() == nullptr) return;
  const auto& [question, comparison] = *studies_.comparison.result.answer();
  const auto names = ComparisonView::names_of(question);
  for (const Measure measure : kMeasures) {
    if (comparison.differences[measure].empty()) continue;
    const Subject& subject = comparison.sides[0].subject;
    add_heading(tr("%1: %2 (A) against %3 (B)")
                    .arg(StudyWords::figure(subject, measure), names[0], names[1]));
    Article::Bullets bullets;
    append_findings(ComparisonView::findings_of(question, comparison, measure), bullets);
    article_.blocks.emplace_back(bullets);
    article_.blocks.emplace_back(
        FitTables::differences(comparison, measure, StudyWords::style(subject, measure)));
  }
}

void StudyArticle::add_flop_rules() {
  const FlopBetCosts* costs = studies_.flop_rules.costs.current();
  if (costs == nullptr || !costs->means || costs->waiting > 0) return;
  const FlopRulesView::Priced& priced = *studies_.flop_rules.costs.answer();
  add_heading(tr("Rules for the flop bet"));
  add_text(FlopRulesView::verdict_of(priced) + ' ' + FlopRulesView::detail_of(priced));
  article_.blocks.emplace_back(FlopRulesView::means_of(priced));
}

void StudyArticle::add_settings() {
  add_heading(tr("Settings"));
  std::set<std::string> bases;
  for (const auto& flop : pool_.flops) {
    if (bases.insert(flop->basis).second)
      article_.blocks.emplace_back(Article::Bullets{StudyWords::settings(flop->basis, true)});
  }
  add_heading(tr("Factors"));
  Table factors{{{tr("Factor")}, {tr("The turn card")}}};
  for (const AnyFactor& factor : all_factors(pool_.model.own)) {
    const Table::Column words = TurnWords::any_factor(factor);
    const bool is_rag = factor == AnyFactor(Factor::rag);
    factors.rows.push_back(
        {{words.title}, {is_rag ? TurnWords::rag_rule(pool_.model.rules) : words.tip}});
  }
  article_.blocks.emplace_back(factors);
  if (!pool_.model.rules.wheel) add_text(tr("A-2-3-4-5 does not count as a run."));
}

}  // namespace explorer::ui
