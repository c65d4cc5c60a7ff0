#include "ui/models/input.hpp"

#include "core/common/assert.hpp"
#include "ui/models/inputs.hpp"

namespace explorer::ui {

Input::Input(Inputs& owner, QString name, Keeping keeping)
    : owner_(owner), name_(std::move(name)), keeping_(keeping) {
  owner_.all_.push_back(this);
}

Input::~Input() { std::erase(owner_.all_, this); }

void Input::announce_edit(bool is_good) {
  if (is_good && follow_) follow_();
  if (keeping_ == Keeping::not_kept) {
    emit owner_.view_changed();
  } else {
    emit owner_.edited();
  }
}

void KeyInput::choose(const QString& key) {
  if (show_place(keys_.indexOf(key))) announce_edit();
}

Result<void> KeyInput::check(const QVariant& stored) const {
  if (keys_.contains(stored.toString())) return {};
  return fail(Message("unknown-choice", "%1 is not one of: %2.")
                  .with(quote(stored.toString().toStdString()), keys_.join(", ").toStdString()));
}

void KeyInput::restore(const QVariant& stored) { show_place(keys_.indexOf(stored.toString())); }

bool KeyInput::show_place(qsizetype place) {
  EXPLORER_ASSERT(place >= 0 && place < keys_.size());
  if (std::exchange(place_, place) == place) return false;
  emit changed();
  return true;
}

}  // namespace explorer::ui
