#include "ui/turn/study/thumb_view.hpp"

#include "ui/turn/study/study_words.hpp"
#include "ui/turn/tables.hpp"

namespace explorer::ui {

using namespace holdem;

ThumbView::ThumbView(TurnModel& model)
    : StudyPart(model),
      answer_(Answer::sentence("thumb")),
      table_(new TableView("rule-of-thumb", tr("Rule of thumb"))),
      legend_(new Legend),
      trust_(new Note(Tone::plain, "thumb-trust")) {
  table_->fit_rows(22, 44);
  table_->stretch_column(5);
  Panel* panel =
      (new Panel(column_of({{table_, 1}, trust_})))->titled(table_->accessibleName(), {legend_});
  panel->set_hint(tr("read it from the top"));
  arrange({answer_}, column_of({panel}));
  follow(studies_.regression, {answer_, panel}, [this] {
    const auto& [pool, regression] = *studies_.regression.answer();
    return tr("%1's move").arg(qt_text(*regression.subject.whose(Measure::average_bet))) + " · " +
           StudyWords::pool(pool);
  });
}

void ThumbView::refresh() {
  if (!has_fit()) return;
  const auto& [pool, regression] = *studies_.regression.answer();
  if (!regression.rule_of_thumb) {
    show_need_of_study(tr("A rule of thumb needs one player's bets"),
                       regression.bets.empty()
                           ? tr("This study has no bets. Start a solved study, or add reports.")
                           : tr("This study pools OOP's bets with IP's."));
    return;
  }
  const auto& held_out = regression.rule_of_thumb->held_out;
  answer_->say(StudyWords::name(pool.path), gist_of(regression),
               held_out
                   ? tr("On flops that it was not fitted on, it explains %1 of how the bets vary.")
                         .arg(percent(std::max(0.0, held_out->explained()), 0))
                   : trust_in(regression));
  table_->set_table(table_of(regression));
  trust_->say(held_out ? trust_in(regression) : QString());
  legend_->set_keys(TurnTables::keys_of(TurnTables::bet_mixes(regression.bets, {})));
}

QString ThumbView::turns_of(const RuleOfThumb::Leaf& leaf, bool in_full) {
  QStringList parts;
  for (const auto& [factor, holds] : leaf.conditions) {
    const QString name = TurnWords::any_factor(factor).title;
    if (holds || in_full) parts << (holds ? name : tr("not %1").arg(name));
  }
  return !parts.isEmpty()          ? parts.join(tr(" and "))
         : leaf.conditions.empty() ? tr("every turn")
                                   : tr("any other turn");
}

QString ThumbView::gist_of(const Regression& regression) {
  const QString who = qt_text(*regression.subject.whose(Measure::average_bet));
  const std::vector<RuleOfThumb::Leaf>& leaves = regression.rule_of_thumb->leaves;
  const auto [least, most] = std::ranges::minmax(leaves, {}, &RuleOfThumb::Leaf::bet_frequency);
  const QString often = percent(most.bet_frequency, 0);
  if (leaves.size() == 1) return tr("%1 bets %2 of the time, whatever the turn").arg(who, often);
  return tr("%1 bets most often on “%2” (%3), and least on “%4” (%5)")
      .arg(who, turns_of(most, true), often, turns_of(least, true),
           percent(least.bet_frequency, 0));
}

Table ThumbView::table_of(const Regression& regression) {
  Table table{{{tr("The first that fits")},
               {tr("Share of turns\n%")},
               {tr("Bet\n% of the time")},
               {tr("Usual size\n% pot"), tr("The size that is bet most often.")},
               {tr("Mean size\n% pot"), tr("Over the bets that are made, with no checks.")},
               {tr("Mix")}}};
  for (const RuleOfThumb::Leaf& leaf : regression.rule_of_thumb->leaves) {
    Cell mix;
    QStringList shares;
    for (const Bars::Set& set : TurnTables::bet_mixes(regression.bets, {{"", leaf.bet_mix}}).sets) {
      mix.bands.emplace_back(set.color, set.values.front() / 100);
      shares << tr("%1: %2%").arg(set.name, fixed(set.values.front(), 0));
    }
    mix.text = mix.tip = shares.join(tr(", "));
    Cell often = percent_cell(leaf.bet_frequency, 0);
    Cell usual = number_cell(leaf.usual_size, 0);
    often.bold = usual.bold = true;
    table.rows.push_back({{.text = turns_of(leaf, false), .tip = turns_of(leaf, true)},
                          percent_cell(leaf.share, 0),
                          often,
                          usual,
                          number_cell(leaf.mean_size, 0),
                          mix});
  }
  return table;
}

QString ThumbView::trust_in(const Regression& regression) {
  const auto& held_out = regression.rule_of_thumb->held_out;
  if (!held_out)
    return tr("It is untested. That takes ten flops whose turns are not all bet alike.");
  const auto& [with_rule, without] = *held_out;
  const QString scores =
      tr("On flops that it was not fitted on, its frequency is off by %1 points on average, "
         "and with no rule by %2. Its usual size is the turn's own most frequent on %3 of the "
         "turns that are bet, and with no rule on %4.")
          .arg(fixed(100 * with_rule.frequency_miss, 1), fixed(100 * without.frequency_miss, 1),
               percent(with_rule.size_hits, 0), percent(without.size_hits, 0));
  constexpr double kWorthLearning = 0.15;
  return held_out->explained() < kWorthLearning
             ? tr("It is little better than betting every turn alike.") + ' ' + scores
             : scores;
}

}  // namespace explorer::ui
