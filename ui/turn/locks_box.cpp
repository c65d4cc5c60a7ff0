#include "ui/turn/locks_box.hpp"

#include "ui/design/buttons.hpp"
#include "ui/turn/move_words.hpp"

namespace explorer::ui {

using namespace holdem;

LocksBox::LocksBox(TurnModel& model)
    : model_(model),
      clear_(link("clear-locks", tr("Remove all"), this,
                  [this] { model_.locks.clear(model_.board.value()); })),
      list_(new Form),
      clear_others_(link("clear-other-locks", tr("Remove those on other boards"), this,
                         [this] { model_.locks.clear_elsewhere(model_.board.value()); })) {
  add_wide(row_of({clear_, {}}));
  add_wide(list_);
  add_wide(row_of({clear_others_, {}}));
}

QString LocksBox::summary() const {
  const std::size_t here = model_.solve.setup().spot.locks.size();
  const std::size_t elsewhere = model_.locks.count_elsewhere(model_.board.value());
  return elsewhere == 0 ? tr("%1 on this board").arg(here)
                        : tr("%1 on this board, and %2 on others").arg(here).arg(elsewhere);
}

void LocksBox::refresh() {
  constexpr std::size_t kMostListed = 50;  // A saved solve may bring a thousand.
  const std::vector<Lock>& locks = model_.solve.setup().spot.locks;
  const SolvePlan* plan = model_.solve.plan();
  clear_->setVisible(!locks.empty());
  clear_others_->setVisible(model_.locks.count_elsewhere(model_.board.value()) > 0);
  Listed listed;
  for (std::size_t place = 0; place < std::min(locks.size(), kMostListed); ++place) {
    const bool is_unfit = plan != nullptr && plan->unfit_locks.contains(place);
    listed.emplace_back(MoveWords::lock(locks[place], model_.seats()),
                        is_unfit ? tr("It does not fit this tree or these ranges.") : QString());
  }
  if (std::exchange(listed_, listed) == listed) return;
  list_->clear();
  for (std::size_t place = 0; const auto& [words, problem] : listed)
    add_row(place++, words, problem);
  if (locks.size() > kMostListed)
    list_->add_wide(
        new Note(Tone::quiet, {}, tr("Only the first %1 are listed.").arg(kMostListed)));
  order_tab_stops(*this);
}

void LocksBox::add_row(std::size_t place, const QString& words, const QString& problem) {
  const QString id = "lock-" + QString::number(place);
  QWidget* show = link(id + "-show", tr("Show"), this, [this, place] {
    const std::vector<Lock> locks = model_.locks.on(model_.board.value());
    if (place < locks.size()) emit lock_picked(locks[place].path);
  });
  QWidget* remove = link(id + "-remove", tr("Remove"), this,
                         [this, place] { model_.locks.remove(model_.board.value(), {place}); });
  for (QWidget* action : {show, remove}) action->setAccessibleDescription(words);
  list_->add_wide(holder_of(
      column_of({new Note(Tone::plain, id, words), new Note(Tone::error, id + "-problem", problem),
                 row_of({show, remove, {}}, 0)},
                0)));
}

}  // namespace explorer::ui
