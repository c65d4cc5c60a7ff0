#include "ui/models/input.hpp"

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

}  // namespace explorer::ui
