#include "ui/models/tab_model.hpp"

#include <QScopedValueRollback>

namespace explorer::ui {

TabModel::TabModel(JobRunner& runner) : runner_(runner) {
  connect(&inputs_, &Inputs::edited, this, &TabModel::update);
  connect(&inputs_, &Inputs::view_changed, this, &TabModel::update);
}

void TabModel::update() {
  // Following the inputs may itself change one, as when a report names its flop.
  is_outdated_ = true;
  if (is_updating_) return;
  {
    const QScopedValueRollback updating(is_updating_, true);
    while (std::exchange(is_outdated_, false)) follow_inputs();
  }
  emit changed();
}

}  // namespace explorer::ui
