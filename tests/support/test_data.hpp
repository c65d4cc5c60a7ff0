#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

#include "core/common/files.hpp"

namespace explorer::test {

using nlohmann::json;
using testing::HasSubstr;

inline std::string data_path(const std::string& name) {
  return EXPLORER_SOURCE_DIR "/tests/data/" + name;
}

inline std::string file_bytes(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

inline std::string data_bytes(const std::string& name) { return file_bytes(data_path(name)); }
inline json reference(const std::string& name) { return json::parse(data_bytes(name + ".json")); }

// The value, or a test failure that gives the cause.
template <typename T>
T good(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <typename T>
std::string refusal(const Result<T>& result) {
  return result ? "(accepted)" : result.error().text();
}

inline std::string replaced(std::string text, const std::string& old_part,
                            const std::string& new_part) {
  if (text.find(old_part) == std::string::npos)
    throw std::runtime_error("nothing to replace: " + old_part);
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos;
       at += new_part.size())
    text.replace(at, old_part.size(), new_part);
  return text;
}

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directories(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::string path(const std::string& name) const {
    return path_to_utf8(path_ / path_from_utf8(name));
  }
  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path_ / path_from_utf8(name), std::ios::binary) << bytes;
    return path(name);
  }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("explorer-test-" + std::to_string(std::random_device()()));
};

}  // namespace explorer::test
