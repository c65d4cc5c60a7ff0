#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

// The input on the disk, for a reader that takes only a path.
class InputFile {
 public:
  explicit InputFile(std::string_view bytes) { std::ofstream(path_, std::ios::binary) << bytes; }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("explorer-fuzz-" + std::to_string(std::random_device()()));
};
