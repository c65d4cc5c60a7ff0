#pragma once

#include <QString>
#include <cstdint>

namespace explorer::ui {

enum class FileKind : std::uint8_t { workspace, game, study, ranges, report };

// Which reader gets a file that was dropped or named on the command line. That reader has the
// last word, and says what is wrong.
FileKind guess_file_kind(const QString& path);

}  // namespace explorer::ui
