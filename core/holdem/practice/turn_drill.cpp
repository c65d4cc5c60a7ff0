#include "core/holdem/practice/turn_drill.hpp"

#include <cmath>

namespace explorer::holdem {
namespace {

std::string factors_key(FactorSet factors) {
  std::vector<std::string> names;
  for (const Factor factor : kFactors) {
    if (factors.has(factor)) names.push_back(to_string(factor));
  }
  return join(names, ",");
}

void add_claims(TurnQuestion& question, const std::vector<TurnClaim>& claims) {
  std::vector<std::string> said;
  std::vector<std::string> wrong;
  double misjudged = 0;
  for (const TurnClaim claim : claims) {
    const TurnQuestion::Change& change = claim <= TurnClaim::hurts ? question.help : *question.bet;
    said.push_back(kTurnClaims[claim]);
    if (!change.contradicts(claim == TurnClaim::helps || claim == TurnClaim::grows)) continue;
    wrong.push_back(said.back());
    misjudged += std::abs(change.chips);
  }
  question.claims.push_back(claims);
  question.choices.push_back({join(said, ","), join(wrong, ","), -misjudged, wrong.empty()});
}

// None for a row that lacks what the others have.
std::optional<TurnQuestion> ask_about(const TurnDrillSetup& setup, const TurnRow& row,
                                      const Measures& mean) {
  const Measures deltas = delta(row.value, mean);
  const auto change_in = [&](Measure measure, double chips_each, double least) {
    return TurnQuestion::Change{measure, *mean[measure], *deltas[measure],
                                *deltas[measure] * chips_each,
                                std::abs(*deltas[measure] * chips_each) > least + 1e-9};
  };
  const Measure worth = mean[Measure::ev] ? Measure::ev : Measure::equity;
  if (!deltas[worth]) return std::nullopt;

  const double pot = setup.table.pot;
  TurnQuestion question(setup.table.flop, row.card);
  question.factors = classify(question.flop, row.card, setup.rules);
  question.text = to_string(row.card) + " on " + to_string(question.flop);
  question.topic = factors_key(question.factors);
  question.help = change_in(worth, (worth == Measure::ev ? 1 : pot) * (setup.is_opponents ? -1 : 1),
                            setup.tolerance);
  if (deltas[Measure::average_bet])
    question.bet = change_in(Measure::average_bet, pot, TurnQuestion::kLeastBetChange * pot);
  for (const TurnClaim help : {TurnClaim::helps, TurnClaim::hurts}) {
    if (!question.bet) add_claims(question, {help});
    for (const TurnClaim bet : {TurnClaim::grows, TurnClaim::shrinks}) {
      if (question.bet) add_claims(question, {help, bet});
    }
  }
  return question;
}

class TurnDrill : public practice::Drill {
 public:
  TurnDrill(const TurnDrillSetup& setup, std::vector<practice::Sampled> turns)
      : Drill({"turn", to_string(setup.table.flop) + '\n' + setup.origin,
               to_string(setup.table.flop) + " pot=" + format_number(setup.table.pot), "chips",
               setup.table.pot}),
        turns_(std::move(turns)) {}

  Result<std::vector<practice::Sampled>> sample(practice::Random& /*random*/,
                                                std::stop_token /*stop*/) const override {
    return turns_;
  }

  practice::QuestionPointer recall(std::string_view text, std::stop_token /*stop*/) const override {
    const auto found = std::ranges::find(
        turns_, text, [](const practice::Sampled& turn) { return turn.question->text; });
    return found == turns_.end() ? nullptr : found->question;
  }

 private:
  std::vector<practice::Sampled> turns_;
};

}  // namespace

Result<practice::DrillPointer> turn_drill(const TurnDrillSetup& setup) {
  const Measures mean = setup.table.mean();
  std::vector<practice::Sampled> turns;
  for (const TurnRow& row : setup.table.rows) {
    if (auto question = ask_about(setup, row, mean))
      turns.push_back({std::make_shared<const TurnQuestion>(std::move(*question))});
  }
  if (turns.size() < 2 || setup.table.pot <= 0)
    return fail(Message("no-turn-worth", "These figures do not say what each turn is worth."));
  for (practice::Sampled& turn : turns) turn.frequency = 1.0 / static_cast<double>(turns.size());
  return std::make_shared<const TurnDrill>(setup, std::move(turns));
}

}  // namespace explorer::holdem
