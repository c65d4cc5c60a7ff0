#include "core/common/replacing_file.hpp"

#include <cerrno>
#include <random>

#include "core/common/files.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace explorer {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* create_new(const fs::path& path) { return _wfopen(path.c_str(), L"wbx"); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
#else
std::FILE* create_new(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
#endif

tl::unexpected<Error> not_written(const fs::path& path,
                                  std::error_code cause = {errno, std::generic_category()}) {
  return fail(Message("not-written", "\"%1\" could not be written: %2.")
                  .with(path_to_utf8(path), cause.message())
                  .as(Fault::unavailable));
}

}  // namespace

Result<ReplacingFile> ReplacingFile::create(const fs::path& path) {
  std::error_code problem;
  const fs::file_status old = fs::status(path, problem);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    return fail(Message("not-a-file", "\"%1\" is a folder or a device, not a file.")
                    .with(path_to_utf8(path)));
  }
  // A link stays a link, and its target is replaced.
  const bool is_link = fs::exists(old) && fs::is_symlink(path, problem);
  const fs::path target = is_link ? fs::canonical(path, problem) : path;
  if (target.empty()) return not_written(path, problem);
  fs::path draft = target;
  draft += "." + std::to_string(std::random_device()()) + ".part";
  std::FILE* file = create_new(draft);
  if (file == nullptr) return not_written(path);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), problem);
  return ReplacingFile(target, file, draft);
}

Result<void> ReplacingFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size()) return {};
  return not_written(path_);
}

Result<void> ReplacingFile::commit() {
  if (std::fflush(file_.get()) != 0 || !reach_disk(file_.get())) return not_written(path_);
  std::fclose(file_.release());
  std::error_code problem;
  fs::rename(file_.get_deleter().draft, path_, problem);
  if (!problem) return {};
  file_.get_deleter()(nullptr);
  return not_written(path_, problem);
}

void ReplacingFile::Discard::operator()(std::FILE* file) const {
  if (file != nullptr) std::fclose(file);
  std::error_code ignored;
  fs::remove(draft, ignored);
}

}  // namespace explorer
