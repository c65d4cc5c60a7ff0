#pragma once

#include <QByteArray>
#include <QString>

#include "core/common/encoding.hpp"

namespace explorer::ui {

QString settings_folder();
QString cache_folder();

// Writes the whole file or leaves the old one as it was.
Result<void> write_atomically(const QString& path, const QByteArray& bytes);

Result<std::string> read_path(const QString& path, std::size_t limit);
// An empty encoding is detected.
Result<DecodedText> read_text(const QString& path, std::size_t limit, const std::string& encoding,
                              Decoder decode = decode_text);

// The file that was last read, so that it can be read again in another encoding.
struct TextFile {
  QString path;
  std::string encoding;  // As the user named it.
  std::optional<Message> note;
  bool encoding_matters = false;

  static TextFile read_as(const QString& path, const std::string& encoding,
                          const Result<DecodedText>& decoded);
};

// A free name beside a file of ours that cannot be read, to keep it under.
QString name_for_unread(const QString& path);

}  // namespace explorer::ui
