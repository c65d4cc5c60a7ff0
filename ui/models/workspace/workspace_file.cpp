#include "ui/models/workspace/workspace_file.hpp"

#include <nlohmann/json.hpp>

#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "core/files/file_kind.hpp"

namespace explorer::ui {
namespace {

// Version 2 only adds inputs, whose defaults are the game that version 1 meant.
constexpr int kWorkspaceVersion = 2;

Result<QVariantMap> read_inputs(const JsonReader& tab) {
  QVariantMap inputs;
  for (const std::string& name : tab.keys()) {
    if (const auto flag = tab.boolean(name)) {
      inputs[QString::fromStdString(name)] = *flag;
      continue;
    }
    EXPLORER_TRY(const std::string text, tab.text(name));
    inputs[QString::fromStdString(name)] = QString::fromStdString(text);
  }
  return inputs;
}

}  // namespace

Result<QByteArray> write_workspace(const Workspace& workspace) {
  nlohmann::ordered_json document{{"format", kWorkspaceFormat}, {"version", kWorkspaceVersion}};
  for (const auto& [tab, inputs] : workspace.asKeyValueRange()) {
    auto& stored = document[tab.toStdString()] = nlohmann::ordered_json::object();
    for (const auto& [name, value] : inputs.asKeyValueRange()) {
      if (value.typeId() == QMetaType::Bool) {
        stored[name.toStdString()] = value.toBool();
      } else {
        stored[name.toStdString()] = value.toString().toStdString();
      }
    }
  }
  const std::string text = document.dump(2) + '\n';
  // A file that could not be opened again must not replace one that can.
  EXPLORER_CHECK(check_size(text.size(), kMostWorkspaceBytes));
  return QByteArray::fromStdString(text);
}

Result<Workspace> read_workspace(std::string_view text) {
  EXPLORER_TRY(const nlohmann::json document,
               parse_document(text, kWorkspaceFormat, kWorkspaceVersion));
  const JsonReader reader(document, "");
  EXPLORER_CHECK(reader.allow_only({"format", "version", kTabKeys[0], kTabKeys[1], kTabKeys[2]}));
  Workspace workspace;
  for (const char* tab : kTabKeys) {
    workspace[tab] = {};
    if (!reader.has(tab)) continue;
    EXPLORER_TRY(workspace[tab], reader.object(tab).and_then(read_inputs));
  }
  return workspace;
}

}  // namespace explorer::ui
