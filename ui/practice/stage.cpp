#include "ui/practice/stage.hpp"

#include <numeric>

namespace explorer::ui {

Stage::Stage(PracticeModel& trainer) : trainer_(trainer) {
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName(tr("The question"));
}

bool Stage::is_asking() const {
  return trainer_.awaits_answer() && shows(*asked_now().dealt.question);
}

// The focus may have been on a control that would take the Space that goes on.
void Stage::give(const practice::Choice& choice) {
  setFocus();
  trainer_.answer(choice);
}

std::vector<std::size_t> Stage::teaching_order(const Asked& asked) {
  const practice::Question& question = *asked.dealt.question;
  std::vector<std::size_t> order(question.choices.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(
      order, std::greater(), [&, own = asked.given_place()](std::size_t place) {
        const practice::Choice& choice = question.choices[place];
        return std::pair(place == own || choice.is_right || question.is_best(choice), choice.value);
      });
  constexpr std::ptrdiff_t kLastInSight = 2;
  const auto own = std::ranges::find(order, asked.given_place().value());
  if (own - order.begin() > kLastInSight) std::rotate(order.begin() + kLastInSight, own, own + 1);
  return order;
}

std::vector<Cell> Stage::choice_row(const Cell& name, const Asked& asked,
                                    const practice::Choice& choice, int decimals, bool is_signed) {
  const practice::Question& question = *asked.dealt.question;
  Cell value =
      is_signed ? signed_cell(choice.value, decimals) : number_cell(choice.value, decimals);
  value.best = question.is_best(choice);
  Cell standing{.text = choice.is_right ? tr("right")
                        : value.best    ? tr("perfect play")
                                        : QString(),
                .quiet = true};
  if (choice.text == asked.given->text)
    standing = {.text = choice.is_right ? tr("yours, right") : tr("yours"), .bold = true};
  return {name, value, number_cell(question.cost(choice), decimals), standing};
}

}  // namespace explorer::ui
