#pragma once

#include <optional>

#include "ui/models/workspace/workspace_file.hpp"

// Workspaces on disk. In memory a study's path is absolute; in a file it is relative to that file,
// so that a folder can be copied or moved whole.

namespace explorer::ui {

struct LoadedWorkspace {
  Result<Workspace> inputs;
  QString digest;  // Of the file's bytes; empty if there are none.
  std::optional<Message> encoding_note;
};

// An empty encoding is detected.
LoadedWorkspace load_workspace(const QString& path, const std::string& encoding = {});
// Gives the digest of what it wrote.
Result<QString> store_workspace(const QString& path, Workspace inputs);

// Whether writing there would lose anything but bytes with this digest.
bool has_changed_since(const QString& path, const QString& digest);
QString digest_of(const Workspace& inputs);

}  // namespace explorer::ui
