#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

#include "core/common/result.hpp"

namespace explorer {

// Writes beside a file, and takes its place only once all is on the disk. Until then, and if
// anything fails, the old file stays as it was.
class ReplacingFile {
 public:
  static Result<ReplacingFile> create(const std::filesystem::path& path);

  Result<void> write(std::string_view bytes);
  Result<void> commit();

 private:
  struct Discard {
    void operator()(std::FILE* file) const;
    std::filesystem::path draft;
  };

  ReplacingFile(std::filesystem::path path, std::FILE* file, const std::filesystem::path& draft)
      : path_(std::move(path)), file_(file, {draft}) {}

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Discard> file_;
};

}  // namespace explorer
