#include <QCoreApplication>
#include <QTemporaryDir>

#include "core/common/files.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "ui/models/workspace/models.hpp"
#include "ui/models/workspace/workspace_file.hpp"

namespace {

struct EmptySettings {
  EmptySettings() { qputenv(explorer::kSettingsFolderVariable, folder.path().toUtf8()); }
  QTemporaryDir folder;
};

// Each of their inputs reads its own stored text, some of which is JSON again.
struct IdleModels {
  // A running job keeps memory in oneTBB's own heap, where the leak checker cannot follow it.
  IdleModels() {
    while (!runner.is_idle()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }

  EmptySettings settings;
  int no_arguments = 0;
  QCoreApplication application{no_arguments, nullptr};
  explorer::ui::JobRunner runner;
  explorer::ui::Models models{runner};
};

}  // namespace

void fuzz(std::string_view input) {
  using namespace explorer::ui;
  const auto workspace = read_workspace(input);
  if (!workspace) return;
  require(read_workspace(write_workspace(*workspace)->toStdString()) == workspace.value());
  static const IdleModels idle;
  std::ignore = idle.models.check(*workspace);
}
