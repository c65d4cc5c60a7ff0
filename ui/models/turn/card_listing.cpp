#include "ui/models/turn/card_listing.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Result<std::string> parse_search(const std::string& text) { return lowercase(fold_width(text)); }

// Any word of the search is a rank, a suit or a card.
bool fits_search(Card card, const std::string& search) {
  const std::string spellings = lowercase(to_string(card) + ' ' + card_text(card).toStdString()) +
                                (card.rank() == Rank::ten ? " 10" + to_string(card).substr(1) : "");
  const auto words = split(search, " ,");
  return words.empty() || std::ranges::any_of(words, [&](std::string_view word) {
           return has_text(spellings, word);
         });
}

template <typename T>
ChoiceInput<T>::Options with_figures(typename ChoiceInput<T>::Options options) {
  for (const Figure figure : kFigures.values())
    options.emplace_back(qt_text(kFigures[figure]), figure);
  return options;
}

template <typename T>
ChoiceInput<T>::Options with_factors(typename ChoiceInput<T>::Options options) {
  for (const auto& [key, factor] : named_options(kFactors)) options.emplace_back(key, factor);
  options.emplace_back("own", CardListing::Own());
  return options;
}

}  // namespace

CardListing::CardListing(Inputs& inputs, OwnFactorsInput& own)
    : coloring(inputs, "coloring",
               with_factors<Coloring>(with_figures<Coloring>({{"leading", Leading()}}))),
      filter(inputs, "card-filter", with_factors<Filter>({{"all", All()}})),
      search(inputs, "card-search", parse_search),
      by_factor(inputs, "factor-measure",
                with_figures<std::optional<Figure>>({{"leading", std::nullopt}})),
      bets_by_card(inputs, "bets-by", {{"factor", false}, {"card", true}}, Keeping::not_kept),
      own_(own) {
  own.on_rule_edit = [this] { coloring.show(Own()); };
}

std::vector<Card> CardListing::listed(const TurnFigures& figures) const {
  std::vector<Card> cards = figures.flop.turns();
  const std::optional<AnyFactor> only = factor_of(filter.value());
  const TurnSet kept = only ? figures.marked_by(*only) : TurnSet().set();
  std::erase_if(
      cards, [&](Card card) { return !fits_search(card, search.value()) || !kept[card.index()]; });
  return cards;
}

}  // namespace explorer::ui
