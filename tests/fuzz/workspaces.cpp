#include "tests/fuzz/fuzz.hpp"
#include "ui/models/workspace/workspace_file.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::ui;
  if (const auto workspace = read_workspace(input))
    require(read_workspace(write_workspace(*workspace)->toStdString()) == workspace.value());
}
