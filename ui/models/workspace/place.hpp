#pragma once

#include <QStringList>

#include "core/common/result.hpp"

namespace explorer::ui {

// What is in front, by name: a tab such as "turn", each tab's view such as "turn.factors", and the
// sections that are open. An empty one is the first launch's.
using Place = QStringList;

// Release 1 stored numbers, which become the names of what holds the same things now.
Result<Place> read_place(const QStringList& stored);

}  // namespace explorer::ui
