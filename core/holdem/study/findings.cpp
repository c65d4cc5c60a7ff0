#include <fmt/core.h>

#include <cmath>

#include "core/holdem/study/regression.hpp"

namespace explorer::holdem {
namespace {

Message subject(Factor factor) {
  switch (factor) {
    case Factor::over:
      return Message("finding", "An overcard");
    case Factor::top:
      return Message("finding", "Pairing the top card");
    case Factor::top_mid:
      return Message("finding", "A card between the top and middle cards");
    case Factor::mid:
      return Message("finding", "Pairing the middle card");
    case Factor::mid_bot:
      return Message("finding", "A card between the middle and bottom cards");
    case Factor::bot:
      return Message("finding", "Pairing the bottom card");
    case Factor::under:
      return Message("finding", "An undercard");
    case Factor::pair:
      return Message("finding", "Pairing the board");
    case Factor::connect:
      return Message("finding", "A connecting card");
    case Factor::straight:
      return Message("finding", "A straight card");
    case Factor::flush:
      return Message("finding", "A flush card");
    default:
      return Message("finding", "A rag");
  }
}

Message amount(Measure measure, double size, double margin) {
  const double scale = measure == Measure::ev ? 1 : 100;
  const std::string figures = fmt::format("{:.2f} ± {:.2f}", scale * size, scale * margin);
  if (measure == Measure::equity) return Message("finding", "equity by %1 points").with(figures);
  return measure == Measure::ev
             ? Message("finding", "EV by %1 chips").with(figures)
             : Message("finding", "the average bet by %1% of the pot").with(figures);
}

}  // namespace

std::vector<Message> findings(const Fit& fit, Measure measure) {
  constexpr std::size_t kMostFindings = 4;
  std::vector<Term> clear;
  std::ranges::copy_if(fit.terms, std::back_inserter(clear), [&](const Term& term) {
    return fit.r_squared && term.factor && term.p.value_or(1) < 0.05;
  });
  std::ranges::stable_sort(clear, std::greater(),
                           [](const Term& term) { return std::abs(*term.estimate); });
  std::vector<Message> sentences;
  for (const Term& term : std::span(clear).first(std::min(clear.size(), kMostFindings))) {
    sentences.push_back(
        (*term.estimate > 0 ? Message("finding", "%1 raises %2.")
                            : Message("finding", "%1 lowers %2."))
            .with(subject(*term.factor), amount(measure, std::abs(*term.estimate), *term.margin)));
  }
  if (sentences.empty())
    sentences.push_back(Message("finding", "No factor stands out from chance."));
  return sentences;
}

}  // namespace explorer::holdem
