#include "ui/models/turn/study_model.hpp"

#include "core/holdem/study/pooled_rows.hpp"
#include "ui/common/files.hpp"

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

std::vector<const StudyFlop*> StudyModel::Pool::pointers() const {
  std::vector<const StudyFlop*> plain(flops.size());
  std::ranges::transform(flops, plain.begin(), [](const auto& flop) { return flop.get(); });
  return plain;
}

StudyModel::StudyModel(TabModel& tab)
    : study(tab),
      measure(tab.inputs(), "study-measure", named_options(kMeasures)),
      paired(tab.inputs(), "study-paired", yes_or_no()),
      suits(tab.inputs(), "study-suits", {{"any", std::nullopt}, {"1", 1}, {"2", 2}, {"3", 3}}),
      connected(tab.inputs(), "study-connected", yes_or_no()),
      high_card(tab.inputs(), "study-high-card", high_cards()),
      terms(tab.inputs(), "term-", Factor::under, Model::kUsualTerms),
      detail(tab.inputs(), "study-detail",
             {{"coefficients", Detail::coefficients},
              {"bets", Detail::bets},
              {"worst-fits", Detail::worst_fits}},
             Keeping::not_kept),
      regression(
          tab,
          [](const Pool& pool, const auto&) {
            return pool.flops.empty() ? Regression() : regress(pool.pointers(), pool.model);
          },
          Start::when_watched),
      tab_(tab),
      export_job_(tab.runner()) {}

void StudyModel::follow(const FactorRules& rules, double most_megabytes) {
  study.follow(is_watched_, most_megabytes);
  regression.want({study.path(), study.flops(), study.progress().total, model(rules)});
}

Model StudyModel::model(const FactorRules& rules) const {
  return {
      terms.value(), rules, {paired.value(), suits.value(), connected.value(), high_card.value()}};
}

void StudyModel::set_watched(bool watched) {
  if (std::exchange(is_watched_, watched) != watched) tab_.update();
}

const StudyFlop* StudyModel::first_fitted() const {
  const auto& answer = regression.answer();
  return answer && !answer->request.flops.empty() ? answer->request.flops.front().get() : nullptr;
}

void StudyModel::export_rows(const QString& path,
                             const std::function<void(const Result<void>&)>& done) {
  if (!regression.answer()) return;
  export_job_.run(
      [path, pool = regression.answer()->request](std::stop_token) {
        // The byte-order mark is for Excel.
        return write_atomically(path, "\xEF\xBB\xBF" + QByteArray::fromStdString(pooled_rows_csv(
                                                           pool.pointers(), pool.model)));
      },
      done);
}

}  // namespace explorer::ui
