#include "app/cli/arguments.hpp"

#include <ostream>

#include "core/common/files.hpp"

namespace explorer::cli {

Result<double> Arguments::number(const std::string& name, Limits limits, double fallback) const {
  return has(name) ? in_field(name, parse_number(text(name), limits)) : fallback;
}

Result<int> Arguments::integer(const std::string& name, int low, int high, int fallback) const {
  return has(name) ? in_field(name, parse_integer(text(name), low, high)) : fallback;
}

Result<std::string> Arguments::read(const std::string& path, std::size_t limit) const {
  return path == "-" ? read_stream(console_.in, limit) : read_file(path_from_utf8(path), limit);
}

void Arguments::show_progress(const std::string& text) const {
  if (console_.shows_progress) console_.err << '\r' << text << "\x1B[K" << std::flush;
}

}  // namespace explorer::cli
