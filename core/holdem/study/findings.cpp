#include "core/holdem/study/findings.hpp"

#include <cmath>

#include "core/holdem/study/finding_words.hpp"

namespace explorer::holdem {
namespace {

constexpr int kLeastFlops = stats::LinearFit::kLeastClusters;
// The clustered error of a factor that only a few flops have is far too small.
constexpr int kLeastFlopsWithFactor = 5;

struct Effect {
  AnyFactor factor;
  std::vector<Factor> baseline;
  double size = 0;
  double margin = 0;
  int flops = 0;  // The fewer of those that have the factor, and that have its baseline.
};

// One measure's fit, read as effects.
class FitReader {
 public:
  FitReader(const Regression& regression, Measure measure)
      : regression_(regression), fit_(*regression.fits[measure]) {}

  // Null if it has no estimate, or none that a sentence could tell of.
  std::optional<Effect> effect_of(const AnyFactor& factor) const {
    const Term* term = fitted(factor);
    // `pair` beside one of its own positions stands for the other two, which has no short name.
    const bool is_partial =
        factor == AnyFactor(Factor::pair) && std::ranges::any_of(kFactors, [&](Factor other) {
          return pairs_board(other) && fitted(other) != nullptr;
        });
    if (term == nullptr || is_partial) return std::nullopt;
    return effect(factor, baseline_of(factor), *term->estimate, *term->margin);
  }

  // Of the user's factor together with the position that it lies in, against that one's baseline.
  std::optional<Effect> whole_effect_of(const AnyFactor& factor) const {
    const Term* own = fitted(factor);
    const std::optional<Factor> around = position_around(factor);
    const Term* position = around ? fitted(*around) : nullptr;
    if (own == nullptr || position == nullptr) return std::nullopt;
    double variance = 0;
    for (int flop = 0; flop < fit_.flops; ++flop)
      variance += std::pow(own->influences[flop] + position->influences[flop], 2);
    return effect(factor, baseline_of(*around), *own->estimate + *position->estimate,
                  stats::margin_of(std::sqrt(variance), fit_.flops - 1));
  }

 private:
  const Term* fitted(const AnyFactor& factor) const {
    const auto found = std::ranges::find(fit_.terms, factor, &Term::factor);
    return found != fit_.terms.end() && found->margin ? &*found : nullptr;
  }

  std::optional<Factor> position_around(const AnyFactor& factor) const {
    const OwnFactor* own = std::get_if<OwnFactor>(&factor);
    for (const Factor other : kFactors) {
      if (own != nullptr && is_position(other) &&
          std::ranges::count(regression_.share_of(other).inner_terms, *own) > 0)
        return other;
    }
    return std::nullopt;
  }

  // A position is against those with no estimate of their own, and a factor within one position
  // against the rest of that. Any other is against a like card.
  std::vector<Factor> baseline_of(const AnyFactor& factor) const {
    if (const std::optional<Factor> around = position_around(factor)) return {*around};
    const Factor* standard = std::get_if<Factor>(&factor);
    std::vector<Factor> baseline;
    if (standard == nullptr || (!is_position(*standard) && *standard != Factor::pair)) return {};
    std::ranges::copy_if(kFactors, std::back_inserter(baseline), [&](Factor other) {
      return is_position(other) && fitted(other) == nullptr &&
             regression_.share_of(other).flops > 0 &&
             (fitted(Factor::pair) == nullptr || pairs_board(other) == pairs_board(*standard));
    });
    return baseline;
  }

  Effect effect(const AnyFactor& factor, const std::vector<Factor>& baseline, double size,
                double margin) const {
    int with_baseline = baseline.empty() ? fit_.flops : 0;
    for (const Factor other : baseline)
      with_baseline = std::max(with_baseline, regression_.share_of(other).flops);
    return {factor, baseline, size, margin,
            std::min(with_baseline, regression_.share_of(factor).flops)};
  }

  const Regression& regression_;
  const Fit& fit_;
};

std::optional<Message> why_nothing_to_quote(const Regression& regression, Measure measure) {
  if (!regression.subject.whose(measure)) {
    return Message("finding",
                   "These flops pool OOP's figures with IP's, so there is no finding to quote.");
  }
  const Fit& fit = *regression.fits[measure];
  if (fit.uses_clusters) return std::nullopt;
  return Message("finding",
                 "There are too few flops to say what moves %1: it takes %2, and there are %3.")
      .with(figure_words(regression.subject, measure), kLeastFlops, fit.flops);
}

// The user's own factors are the question, so they are told whether they stand out or not.
template <typename Teller>
std::vector<Finding> tell_effects(const Regression& regression, std::vector<Effect> effects,
                                  Teller tell) {
  std::ranges::stable_sort(effects, std::greater(),
                           [](const Effect& effect) { return std::abs(effect.size); });
  std::vector<Finding> told;
  for (const Effect& effect : effects) {
    const bool is_clear = std::abs(effect.size) > std::max(effect.margin, 1e-9);
    if (!is_clear && !std::holds_alternative<OwnFactor>(effect.factor)) continue;
    const Message baseline = baseline_words(regression, effect.baseline, effect.factor);
    const Message card = card_words(regression, effect.factor);
    if (effect.flops >= kLeastFlopsWithFactor) {
      told.push_back({tell(effect, baseline, card, is_clear), is_clear});
    } else {
      told.push_back({Message("finding",
                              "There are too few flops to judge %1 against %2: it takes %3 with "
                              "each, and there are %4.")
                          .with(card, baseline, kLeastFlopsWithFactor, effect.flops)});
    }
  }
  std::ranges::stable_sort(told, std::greater(), &Finding::is_claim);
  return told;
}

std::vector<Finding> findings_of_fit(const Regression& regression, Measure measure) {
  const FitReader reader(regression, measure);
  const Message figure = figure_words(regression.subject, measure);
  std::vector<Effect> effects;
  std::vector<Finding> unfitted;
  for (const Term& term : std::span(regression.fits[measure]->terms).subspan(1)) {
    for (const auto& effect :
         {reader.whole_effect_of(*term.factor), reader.effect_of(*term.factor)}) {
      if (effect) effects.push_back(*effect);
    }
    if (term.estimate || !std::holds_alternative<OwnFactor>(*term.factor)) continue;
    unfitted.push_back(
        {(term.status == Term::Status::constant
              ? Message("finding", "Every turn or none is %1, so it cannot be judged.")
              : Message("finding",
                        "The other factors already say which turn is %1, so it cannot be judged "
                        "apart from them."))
             .with(card_words(regression, *term.factor))});
  }
  const auto tell = [&](const Effect& effect, const Message& baseline, const Message& card,
                        bool is_clear) {
    return (!is_clear ? Message("finding", "Against %1, %2 changes %3 by %4, which may be chance.")
            : effect.size > 0 ? Message("finding", "Against %1, %2 raises %3 by %4.")
                              : Message("finding", "Against %1, %2 lowers %3 by %4."))
        .with(baseline, card, figure,
              amount_words(regression.subject, measure, effect.size, effect.margin,
                           is_clear ? Sign::dropped : Sign::shown));
  };
  std::vector<Finding> told = tell_effects(regression, effects, tell);
  if (told.empty())
    told.push_back(
        {Message("finding", "No factor moves %1 by more than chance would.").with(figure)});
  told.insert(told.end(), unfitted.begin(), unfitted.end());
  return told;
}

// Those that mean the same on both sides.
std::vector<Effect> differing_effects(const Comparison& comparison, Measure measure) {
  const FitReader first(comparison.sides[0], measure);
  const FitReader second(comparison.sides[1], measure);
  std::vector<Effect> effects;
  for (const auto& [factor, size, margin] : comparison.differences[measure]) {
    const std::optional<Effect> one = first.effect_of(factor);
    const std::optional<Effect> other = second.effect_of(factor);
    if (one && other && one->baseline == other->baseline)
      effects.push_back(
          {factor, one->baseline, *size, *margin, std::min(one->flops, other->flops)});
  }
  return effects;
}

}  // namespace

std::vector<Finding> findings(const Regression& regression, Measure measure) {
  if (!regression.fits[measure]) return {};
  if (const auto reason = why_nothing_to_quote(regression, measure)) return {{*reason}};
  std::vector<Finding> told = findings_of_fit(regression, measure);
  if (const std::optional<Message>& texture = regression.subject.texture) {
    for (Finding& finding : told)
      finding.sentence = Message("finding", "On %1 flops: %2").with(*texture, finding.sentence);
  }
  return told;
}

std::vector<Finding> findings(const Comparison& comparison, Measure measure,
                              const std::array<Message, 2>& names) {
  const auto& [first, second] = comparison.sides;
  if (comparison.differences[measure].empty()) return {};
  for (std::size_t side = 0; side < names.size(); ++side) {
    if (const auto reason = why_nothing_to_quote(comparison.sides[side], measure))
      return {{Message("finding", "On %1: %2").with(names[side], *reason)}};
  }
  const Message figure = figure_words(first.subject, measure);
  if (figure.text() != figure_words(second.subject, measure).text()) {
    return {
        {Message("finding", "One side has %1, and the other %2, so their difference is no finding.")
             .with(figure, figure_words(second.subject, measure))}};
  }
  Subject unit = first.subject;
  unit.is_in_big_blinds = unit.is_in_big_blinds && second.subject.is_in_big_blinds;
  const auto tell = [&](const Effect& effect, const Message& baseline, const Message& card,
                        bool is_clear) {
    const std::size_t higher = effect.size > 0 ? 0 : 1;
    const Message sentence =
        Message("finding", "Against %1, %2 does %4 more for %3 on %5 than on %6.")
            .with(baseline, card, figure,
                  amount_words(unit, measure, effect.size, effect.margin, Sign::dropped),
                  names[higher], names[1 - higher]);
    return is_clear ? sentence : Message("finding", "This may be chance: %1").with(sentence);
  };
  std::vector<Finding> told = tell_effects(first, differing_effects(comparison, measure), tell);
  if (std::ranges::none_of(told, &Finding::is_claim)) {
    told.insert(told.begin(),
                {Message("finding", "No factor's effect on %1 clearly differs between %2 and %3.")
                     .with(figure, names[0], names[1])});
  }
  return told;
}

}  // namespace explorer::holdem
