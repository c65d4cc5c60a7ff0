#include "ui/models/work.hpp"

namespace explorer::ui {

Status Work::status() const {
  if (hold_) return *hold_;
  return waits_for_ != nullptr ? waits_for_->status() : own_status();
}

bool Work::needs(const std::vector<const TextInput*>& inputs, const std::vector<Work*>& earlier) {
  const auto bad = std::ranges::find_if(
      inputs, [](const TextInput* input) { return input->problem().has_value(); });
  const auto behind = std::ranges::find_if(earlier, &Work::is_stale);
  hold_.reset();
  if (bad != inputs.end()) hold_ = Status{Status::Kind::held, *(*bad)->problem(), (*bad)->name()};
  waits_for_ = behind == earlier.end() ? nullptr : *behind;
  if (is_blocked()) on_blocked();
  return !is_blocked();
}

void Work::stop() { waits_for_ != nullptr ? waits_for_->stop() : on_stop(); }
void Work::resume() { waits_for_ != nullptr ? waits_for_->resume() : on_resume(); }

}  // namespace explorer::ui
