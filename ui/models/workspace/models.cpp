#include "ui/models/workspace/models.hpp"

namespace explorer::ui {

Models::Models(JobRunner& runner)
    : blackjack(runner), video_poker(runner), turn(runner), tabs_{&blackjack, &video_poker, &turn} {
  for (TabModel* tab : tabs_) connect(&tab->inputs(), &Inputs::edited, this, &Models::edited);
}

Workspace Models::inputs() const {
  Workspace workspace;
  for (std::size_t tab = 0; tab < tabs_.size(); ++tab)
    workspace[kTabKeys[tab]] = tabs_[tab]->inputs().values();
  return workspace;
}

Result<void> Models::check(const Workspace& workspace) const {
  for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
    if (const auto checked = tabs_[tab]->inputs().check(workspace[kTabKeys[tab]]); !checked)
      return fail(kTabKeys[tab] + ('.' + checked.error().field), checked.error().cause);
  }
  return {};
}

void Models::restore(const Workspace& workspace) {
  for (std::size_t tab = 0; tab < tabs_.size(); ++tab)
    tabs_[tab]->inputs().restore(workspace[kTabKeys[tab]]);
}

}  // namespace explorer::ui
