#include "core/holdem/study/findings.hpp"

#include <fmt/core.h>

#include <cmath>

namespace explorer::holdem {
namespace {

constexpr std::size_t kMostFindings = 4;
constexpr int kLeastFlops = stats::LinearFit::kLeastClusters;
// The clustered error of a factor that only a few flops have is far too small.
constexpr int kLeastFlopsWithFactor = 5;

Message any_card_with(const AnyFactor& factor) {
  if (const OwnFactor* own = std::get_if<OwnFactor>(&factor))
    return Message("finding", "a card marked “%1”").with(own->name);
  return EnumArray<Factor, Message, kFactorCount>{
      {Message("finding", "an overcard"), Message("finding", "pairing the top card"),
       Message("finding", "a card between the top and middle cards"),
       Message("finding", "pairing the middle card"),
       Message("finding", "a card between the middle and bottom cards"),
       Message("finding", "pairing the bottom card"), Message("finding", "an undercard"),
       Message("finding", "pairing the board"), Message("finding", "a connecting card"),
       Message("finding", "a straight card"), Message("finding", "a flush card"),
       Message("finding", "a rag")}}[std::get<Factor>(factor)];
}

const FactorShare& share_of(const Regression& regression, const AnyFactor& factor) {
  return *std::ranges::find(regression.shares, factor, &FactorShare::factor);
}

int flops_with(const Regression& regression, const AnyFactor& factor) {
  return share_of(regression, factor).flops;
}

Message card_with(const Regression& regression, const AnyFactor& factor) {
  Message words = any_card_with(factor);
  for (const std::string& name : share_of(regression, factor).inner_terms)
    words = Message("finding", "%1 (not “%2”)").with(words, name);
  return words;
}

bool pairs_board(Factor factor) {
  return factor == Factor::top || factor == Factor::mid || factor == Factor::bot;
}

// The positions that an estimate is against. A position's are those with no estimate of their own,
// and a factor within one position has the rest of that. Any other is against a like card.
std::vector<Factor> baseline_of(const Regression& regression, const Fit& fit,
                                const AnyFactor& factor) {
  const auto is_fitted = [&](Factor which) {
    return std::ranges::any_of(fit.terms, [&](const Term& term) {
      return term.estimate && term.factor == AnyFactor(which);
    });
  };
  const Factor* standard = std::get_if<Factor>(&factor);
  std::vector<Factor> baseline;
  if (standard == nullptr) {
    std::ranges::copy_if(kFactors, std::back_inserter(baseline), [&](Factor other) {
      return is_position(other) &&
             std::ranges::count(share_of(regression, other).inner_terms, factor_name(factor)) > 0;
    });
    return baseline;
  }
  if (!is_position(*standard) && *standard != Factor::pair) return baseline;
  std::ranges::copy_if(kFactors, std::back_inserter(baseline), [&](Factor other) {
    return is_position(other) && !is_fitted(other) && flops_with(regression, other) > 0 &&
           (!is_fitted(Factor::pair) || pairs_board(other) == pairs_board(*standard));
  });
  return baseline;
}

Message baseline_words(const Regression& regression, const std::vector<Factor>& baseline) {
  if (baseline.empty()) return Message("finding", "a card that is otherwise alike");
  Message words = card_with(regression, baseline.front());
  for (const Factor other : std::span(baseline).subspan(1))
    words = Message("finding", "%1 or %2").with(words, card_with(regression, other));
  return words;
}

Message figure_words(const Subject& subject, Measure measure) {
  const Message equity =
      std::array{Message("finding", "equity against the whole range"),
                 Message("finding", "equity against the callers"),
                 Message("finding", "equity in this line"), Message("finding", "equity"),
                 Message("finding", "equity")}[static_cast<std::size_t>(subject.equity)];
  return Message("finding", "%1's %2")
      .with(*subject.whose(measure), measure == Measure::equity ? equity
                                     : measure == Measure::ev   ? Message("finding", "EV")
                                                              : Message("finding", "average bet"));
}

// To the margin's first digit, and further if the two would round to the same.
Message amount_words(const Subject& subject, Measure measure, double size, double margin) {
  constexpr int kMostDecimals = 6;
  const double scale = measure == Measure::ev ? 1 : 100;
  int decimals = margin * scale >= 10 ? 0 : 1;
  const auto digits = [&](double value) {
    return std::round(value * scale * std::pow(10, decimals));
  };
  while (decimals < kMostDecimals && (digits(margin) < 2 || digits(margin) >= digits(size)))
    ++decimals;
  const std::string figures =
      fmt::format("{:.{}f} ± {:.{}f}", scale * size, decimals, scale * margin, decimals);
  return measure == Measure::equity ? Message("finding", "%1 points").with(figures)
         : measure == Measure::ev   ? Message("finding", "%1 %2").with(figures, subject.chip_unit())
                                    : Message("finding", "%1% of the pot").with(figures);
}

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

// The least of the flops that have the factor, and that have its baseline.
int flops_behind(const Regression& regression, const Fit& fit, const AnyFactor& factor) {
  const std::vector<Factor> baseline = baseline_of(regression, fit, factor);
  int with_baseline = baseline.empty() ? fit.flops : 0;
  for (const Factor other : baseline)
    with_baseline = std::max(with_baseline, flops_with(regression, other));
  return std::min(with_baseline, flops_with(regression, factor));
}

// `pair` beside one of its own positions stands for the other two, which has no short name.
bool has_plain_meaning(const Fit& fit, const AnyFactor& factor) {
  return factor != AnyFactor(Factor::pair) || std::ranges::none_of(fit.terms, [](const Term& term) {
           const Factor* other = term.factor ? std::get_if<Factor>(&*term.factor) : nullptr;
           return term.estimate && other != nullptr && pairs_board(*other);
         });
}

struct Effect {
  AnyFactor factor;
  double size = 0;
  double margin = 0;
  int flops = 0;
};

// The user's own factors are the question, so they are told whether they stand out or not.
template <typename Claim, typename Doubt>
std::vector<Finding> tell_effects(const Regression& regression, std::vector<Effect> effects,
                                  Claim claim, Doubt doubt) {
  std::ranges::stable_sort(effects, std::greater(),
                           [](const Effect& effect) { return std::abs(effect.size); });
  std::vector<Finding> told;
  for (std::size_t claims = 0; const Effect& effect : effects) {
    const bool is_own = std::holds_alternative<OwnFactor>(effect.factor);
    const bool is_clear = std::abs(effect.size) > std::max(effect.margin, 1e-9);
    if (effect.flops < kLeastFlopsWithFactor && (is_clear || is_own)) {
      told.push_back(
          {Message("finding",
                   "There are too few flops to judge %1: it takes %2 that have it and "
                   "its baseline, and there are %3.")
               .with(card_with(regression, effect.factor), kLeastFlopsWithFactor, effect.flops)});
    } else if (is_clear && (is_own || claims++ < kMostFindings)) {
      told.push_back({claim(effect), true});
    } else if (is_own) {
      told.push_back({doubt(card_with(regression, effect.factor))});
    }
  }
  std::ranges::stable_sort(told, std::greater(), &Finding::is_claim);
  return told;
}

}  // namespace

std::vector<Finding> findings(const Regression& regression, Measure measure) {
  if (!regression.fits[measure]) return {};
  if (const auto reason = why_nothing_to_quote(regression, measure)) return {{*reason}};
  const Fit& fit = *regression.fits[measure];
  const Subject& subject = regression.subject;
  const Message figure = figure_words(subject, measure);
  std::vector<Effect> effects;
  for (const Term& term : fit.terms) {
    if (term.factor && term.margin && has_plain_meaning(fit, *term.factor))
      effects.push_back({*term.factor, *term.estimate, *term.margin,
                         flops_behind(regression, fit, *term.factor)});
  }
  const auto claim = [&](const Effect& effect) {
    return (effect.size > 0 ? Message("finding", "Against %1, %2 raises %3 by %4.")
                            : Message("finding", "Against %1, %2 lowers %3 by %4."))
        .with(baseline_words(regression, baseline_of(regression, fit, effect.factor)),
              card_with(regression, effect.factor), figure,
              amount_words(subject, measure, std::abs(effect.size), effect.margin));
  };
  std::vector<Finding> told = tell_effects(regression, effects, claim, [&](const Message& card) {
    return Message("finding", "What %1 does to %2 may be chance.").with(card, figure);
  });
  if (told.empty())
    told.push_back(
        {Message("finding", "No factor moves %1 by more than chance would.").with(figure)});
  for (Finding& finding : told) {
    if (subject.texture)
      finding.sentence =
          Message("finding", "On %1 flops: %2").with(*subject.texture, finding.sentence);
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
    return {{Message("finding", "One side has %1, and the other %2. They are two figures.")
                 .with(figure, figure_words(second.subject, measure))}};
  }
  Subject unit = first.subject;
  unit.is_in_big_blinds = unit.is_in_big_blinds && second.subject.is_in_big_blinds;
  const auto baseline_in = [&](const Regression& side, const AnyFactor& factor) {
    return baseline_of(side, *side.fits[measure], factor);
  };
  std::vector<Effect> effects;
  for (const auto& [factor, size, margin] : comparison.differences[measure]) {
    if (margin && has_plain_meaning(*first.fits[measure], factor) &&
        baseline_in(first, factor) == baseline_in(second, factor))
      effects.push_back({factor, *size, *margin,
                         std::min(flops_behind(first, *first.fits[measure], factor),
                                  flops_behind(second, *second.fits[measure], factor))});
  }
  const auto claim = [&](const Effect& effect) {
    const std::size_t higher = effect.size > 0 ? 0 : 1;
    return Message("finding", "Against %1, %2 does %4 more for %3 on %5 than on %6.")
        .with(baseline_words(first, baseline_in(first, effect.factor)),
              card_with(first, effect.factor), figure,
              amount_words(unit, measure, std::abs(effect.size), effect.margin), names[higher],
              names[1 - higher]);
  };
  std::vector<Finding> told = tell_effects(first, effects, claim, [&](const Message& card) {
    return Message("finding", "What %1 does to %2 differs by no more than chance would.")
        .with(card, figure);
  });
  if (told.empty()) {
    told.push_back(
        {Message("finding", "No factor's effect on %1 clearly differs between %2 and %3.")
             .with(figure, names[0], names[1])});
  }
  return told;
}

}  // namespace explorer::holdem
