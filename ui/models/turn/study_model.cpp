#include "ui/models/turn/study_model.hpp"

#include "core/holdem/study/pooled_rows.hpp"
#include "ui/common/files.hpp"
#include "ui/models/turn/optional_rule.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

ChoiceInput<std::optional<bool>>::Options yes_or_no() {
  return {{"any", std::nullopt}, {"yes", true}, {"no", false}};
}

ChoiceInput<std::optional<Rank>>::Options high_cards() {
  ChoiceInput<std::optional<Rank>>::Options options{{"any", std::nullopt}};
  for (int index = kDeckSize - 1; index >= 0; index -= kSuitCount)
    options.emplace_back(card_text(Card(index)).left(1), Card(index).rank());
  return options;
}

}  // namespace

StudyModel::StudyModel(TabModel& tab)
    : study(tab, "study"),
      measure(tab.inputs(), "study-measure", named_options(kMeasures)),
      paired(tab.inputs(), "study-paired", yes_or_no()),
      suits(tab.inputs(), "study-suits", {{"any", std::nullopt}, {"1", 1}, {"2", 2}, {"3", 3}}),
      connected(tab.inputs(), "study-connected", yes_or_no()),
      high_card(tab.inputs(), "study-high-card", high_cards()),
      texture(tab.inputs(), "study-texture", blank_or(CardRule::parse_texture)),
      terms(tab.inputs(), "term-", Factor::under, Model::kUsualTerms),
      detail(tab.inputs(), "study-detail",
             {{"findings", Detail::findings},
              {"rule-of-thumb", Detail::rule_of_thumb},
              {"coefficients", Detail::coefficients},
              {"bets", Detail::bets},
              {"worst-fits", Detail::worst_fits},
              {"comparison", Detail::comparison},
              {"flops", Detail::flops},
              {"board-cost", Detail::board_cost},
              {"flop-rules", Detail::flop_rules}},
             Keeping::not_kept),
      finer_accuracy(tab.inputs(), "finer-accuracy", SolveOptions::kAccuracyLimits, 0.1),
      regression(
          tab, [](const StudyPool& pool, const auto&) { return pool.fit(); }, Start::when_watched),
      comparison(tab),
      flop_rules(tab, study),
      tab_(tab) {}

void StudyModel::follow(const FactorRules& rules, const OwnFactors& own, double most_megabytes) {
  study.follow(is_watched_ && needs_study(), most_megabytes);
  const StudyPool pool = StudyPool::of(study, model(rules, own));
  if (regression.needs({&texture})) regression.want(pool);
  comparison.follow(pool, {&texture}, is_watched_);
  flop_rules.follow();
  // An export takes these two, whatever is in front.
  regression.set_watched(is_watched_);
  flop_rules.costs.set_watched(is_watched_);
}

Model StudyModel::model(const FactorRules& rules, const OwnFactors& own) const {
  FlopFilter filter{paired.value(), suits.value(), connected.value(), high_card.value()};
  if (texture.value()) filter.textures.push_back(*texture.value());
  return {terms.value(), rules, filter, own};
}

void StudyModel::set_watched(bool watched) {
  if (std::exchange(is_watched_, watched) != watched) tab_.update();
}

void StudyModel::export_rows(const QString& path, const Written& done) {
  if (!regression.answer()) return;
  const auto make = [pool = regression.answer()->request] {
    // The byte-order mark is for Excel.
    return QByteArray::fromStdString("\xEF\xBB\xBF" + pooled_rows_csv(pool.pointers(), pool.model));
  };
  export_file(path, make, done);
}

void StudyModel::export_file(const QString& path, const std::function<QByteArray()>& make,
                             const Written& done) {
  export_jobs_.remove_if(std::not_fn(&Job::is_busy));
  Job& job = export_jobs_.emplace_back(tab_.runner());
  QObject::connect(&job, &Job::state_changed, &tab_, &TabModel::update, Qt::QueuedConnection);
  QObject::connect(&job, &Job::failed, &tab_, [done](const Message& cause) { done(fail(cause)); });
  job.run([path, make](std::stop_token) { return write_atomically(path, make()); }, done);
}

}  // namespace explorer::ui
