#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QVariantMap>
#include <array>

#include "core/common/files.hpp"

// The stored form of the window's inputs. See docs/file-formats.md.

namespace explorer::ui {

// Each tab's inputs, under the tab's key.
using Workspace = QMap<QString, QVariantMap>;

inline constexpr std::array kTabKeys{"blackjack", "video-poker", "turn"};  // In the window's order.

// Room for the largest report, with its tabs and line ends escaped.
inline constexpr std::size_t kMostWorkspaceBytes = 300 * kMegabyte;

Result<QByteArray> write_workspace(const Workspace& workspace);

// Checks the file's shape. Whether each value suits its input is for the tabs to say.
Result<Workspace> read_workspace(std::string_view text);  // UTF-8.

}  // namespace explorer::ui
