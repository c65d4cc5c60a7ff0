#include "ui/models/turn/lock_draft.hpp"

#include <cmath>

#include "core/holdem/solver/class_play.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

constexpr auto kAllHands = "random";

}  // namespace

LockDraft::LockDraft(Position position, Steps path, std::optional<HandClass> picked)
    : position_(std::move(position)),
      path_(std::move(path)),
      hands_(inputs_, "lock-hands", parse_range,
             picked && class_play(position_, *picked) ? qt_text(to_string(*picked)) : kAllHands) {
  for (std::size_t move = 0; move < position_.moves.size(); ++move) {
    shares_.push_back(std::make_unique<OptionalNumberInput>(
        inputs_, "lock-share-" + QString::number(move), Limits{0, 100}));
    shares_.back()->on_edit([this] { is_mix_set_ = true; });
  }
  hands_.on_edit([this] { show_present_mix(); });
  show_present_mix();
}

std::vector<HandPlay> LockDraft::chosen() const {
  std::vector<HandPlay> plays;
  std::ranges::copy_if(position_.hands, std::back_inserter(plays), [this](const HandPlay& play) {
    return hands_.value().weight(play.combo) > 0;
  });
  return plays;
}

bool LockDraft::has(HandClass hand) const {
  return std::ranges::any_of(position_.hands, [&](const HandPlay& play) {
    return HandClass::of(play.combo) == hand && hands_.value().weight(play.combo) > 0;
  });
}

bool LockDraft::has_all() const { return hands_.value().combo_count() == Combo::kCount; }

double LockDraft::combos() const { return static_cast<double>(chosen().size()); }

void LockDraft::show_present_mix() {
  const std::optional<HandPlay> now = mean_play(chosen());
  if (is_mix_set_ || !now) return;
  // Rounding the running sum keeps the whole at 100.
  double sum = 0;
  for (std::size_t move = 0; move < shares_.size(); ++move) {
    const double before = std::round(sum);
    sum += 100 * now->strategy[move];
    shares_[move]->show(typed_number(std::round(sum) - before));
  }
}

void LockDraft::choose_all() { hands_.type(kAllHands); }

void LockDraft::choose(HandKind kind) {
  hands_.type(qt_text(to_string(range_of_kind(kind, position_.hands, position_.board))));
}

void LockDraft::toggle(HandClass hand, bool starts_stroke) {
  if (!hands_.is_readable()) return;
  Range range = has_all() ? Range() : hands_.value();
  if (starts_stroke) stroke_weight_ = range.weight(hand) > 0 ? 0 : 1;
  range.set(hand, stroke_weight_);
  hands_.type(qt_text(to_string(range)));
}

void LockDraft::always(std::size_t move) {
  is_mix_set_ = true;
  for (std::size_t each = 0; each < shares_.size(); ++each)
    shares_[each]->type(each == move ? "100" : "0");
}

Result<Lock> LockDraft::lock() const {
  if (!hands_.is_readable()) return fail(*hands_.problem());
  if (chosen().empty())
    return fail(Message("no-hands-to-lock", "Choose some of the hands that are here."));
  Lock made{path_, hands_.value()};
  double sum = 0;
  for (std::size_t move = 0; move < shares_.size(); ++move) {
    if (!shares_[move]->is_readable()) return fail(*shares_[move]->problem());
    const double share = shares_[move]->value().value_or(0);
    if (share > 0) made.mix.push_back({position_.actions[move], share / 100});
    sum += share;
  }
  constexpr double kRounding = 1e-9;
  if (std::abs(sum - 100) > kRounding)
    return fail(Message("percents-not-whole", "The moves add up to %1%, and must add up to 100%.")
                    .with(sum));
  return made;
}

}  // namespace explorer::ui
