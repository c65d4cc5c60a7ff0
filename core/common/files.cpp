#include "core/common/files.hpp"

#include <fstream>

#include "core/common/database_file.hpp"
#include "core/common/try.hpp"

namespace explorer {

Message newer_file(int version, int newest) {
  return Message("newer-file",
                 "The file has format version %1, and this program reads up to %2. Update Strategy "
                 "Explorer to open it.")
      .with(version, newest);
}

Result<void> check_size(std::size_t bytes, std::size_t limit) {
  if (bytes <= limit) return {};
  return fail(
      Message("too-large", "The input is larger than the limit of %1 MB.").with(limit / kMegabyte));
}

Result<std::string> read_stream(std::istream& stream, std::size_t limit) {
  std::string bytes;
  std::string chunk(1 << 16, '\0');
  while (stream) {
    stream.read(chunk.data(), std::ssize(chunk));
    bytes.append(chunk, 0, stream.gcount());
    EXPLORER_CHECK(check_size(bytes.size(), limit));
  }
  if (stream.bad()) return fail(Message("read-failed", "The input could not be read to its end."));
  return bytes;
}

Result<std::ifstream> open_file(const std::filesystem::path& path) {
  std::error_code problem;
  const std::string name = path_to_utf8(path);
  if (!std::filesystem::exists(path, problem)) {
    return fail(Message("no-file", "There is no file \"%1\".").with(name));
  }
  if (std::filesystem::is_directory(path, problem)) {
    return fail(Message("is-folder", "\"%1\" is a folder, not a file.").with(name));
  }
  // It may be a study that this process has open, and only SQLite may touch that.
  if (is_database(path)) {
    return fail(Message("is-database", "\"%1\" is a study or another database, not a text file.")
                    .with(name));
  }
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return fail(Message("cannot-open", "\"%1\" cannot be opened.").with(name));
  return stream;
}

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
  EXPLORER_TRY(std::ifstream stream, open_file(path));
  std::error_code problem;
  if (const auto size = std::filesystem::file_size(path, problem); !problem) {
    EXPLORER_CHECK(check_size(size, limit));
  }
  return read_stream(stream, limit);
}

std::filesystem::path path_from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::string path_to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace explorer
