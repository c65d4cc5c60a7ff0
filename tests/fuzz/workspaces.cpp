#include <QCoreApplication>
#include <QTemporaryDir>

#include "core/common/files.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "ui/models/workspace/models.hpp"
#include "ui/models/workspace/workspace_file.hpp"

namespace {

// Each input reads its own stored text, some of which is JSON again.
const explorer::ui::Models& models() {
  static const QTemporaryDir settings;
  qputenv(explorer::kSettingsFolderVariable, settings.path().toUtf8());
  static int no_arguments = 0;
  static const QCoreApplication application(no_arguments, nullptr);
  static explorer::ui::JobRunner runner;
  static const explorer::ui::Models all(runner);
  return all;
}

}  // namespace

void fuzz(std::string_view input) {
  using namespace explorer::ui;
  const auto workspace = read_workspace(input);
  if (!workspace) return;
  require(read_workspace(write_workspace(*workspace)->toStdString()) == workspace.value());
  std::ignore = models().check(*workspace);
}
