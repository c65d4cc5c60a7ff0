#pragma once

#include <QString>
#include <QVariantMap>
#include <optional>

#include "core/common/result.hpp"

// The settings' INI file. QSettings knows its syntax, but would leave it empty on a full disk.

namespace explorer::ui {

struct StoredSettings {
  QVariantMap values;            // Those that could be read.
  std::optional<Error> problem;  // With the others.
};

StoredSettings read_settings(const QString& path);
Result<void> write_settings(const QString& path, const QVariantMap& values);

}  // namespace explorer::ui
