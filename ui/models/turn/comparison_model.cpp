#include "ui/models/turn/comparison_model.hpp"

#include "ui/models/turn/optional_rule.hpp"

namespace explorer::ui {

using namespace holdem;

ComparisonModel::ComparisonModel(TabModel& tab)
    : sides(tab.inputs(), "compare",
            {{"paired", Sides::paired},
             {"connected", Sides::connected},
             {"suits", Sides::suits},
             {"high-card", Sides::high_card},
             {"own-textures", Sides::own_textures},
             {"studies", Sides::studies}}),
      first(tab.inputs(), "compare-texture", CardRule::parse_texture, "flop-high:A"),
      second(tab.inputs(), "compare-against", blank_or(CardRule::parse_texture)),
      other(tab, "compare-study"),
      result(
          tab,
          [](const Question& question, const auto&) {
            return compare(question.pools[0].fit(), question.pools[1].fit());
          },
          Start::when_watched) {}

bool ComparisonModel::lacks_other_study() const {
  return sides.value() == Sides::studies && other.path().isEmpty();
}

std::array<CardRule, 2> ComparisonModel::textures() const {
  const auto rule = [](const char* text) { return CardRule::parse_texture(text).value(); };
  if (sides.value() == Sides::suits) return {rule("flop-suits:2"), rule("flop-suits:3")};
  const bool is_own = sides.value() == Sides::own_textures;
  const CardRule one = is_own                              ? first.value()
                       : sides.value() == Sides::paired    ? rule("flop-paired")
                       : sides.value() == Sides::connected ? rule("flop-connected")
                                                           : rule("flop-high:AK");
  return {one, is_own && second.value() ? *second.value() : one.negated()};
}

void ComparisonModel::follow(const StudyPool& pool, std::vector<const TextInput*> typed,
                             bool is_watched) {
  const bool is_of_studies = sides.value() == Sides::studies;
  other.follow(is_watched && is_of_studies && !lacks_other_study(), 0);
  if (sides.value() == Sides::own_textures) typed.insert(typed.end(), {&first, &second});
  if (!result.needs(typed)) return;
  Pools pools{pool, is_of_studies ? StudyPool::of(other, pool.model) : pool};
  for (std::size_t side = 0; !is_of_studies && side < pools.size(); ++side)
    pools[side].model.filter.textures.push_back(textures()[side]);
  result.want({sides.value(), std::move(pools)});
}

}  // namespace explorer::ui
