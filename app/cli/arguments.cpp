#include "app/cli/arguments.hpp"

#include <ostream>

#include "core/common/files.hpp"
#include "core/common/try.hpp"

namespace explorer::cli {

Result<double> Arguments::number(const std::string& name, Limits limits, double fallback) const {
  return has(name) ? in_field(name, parse_number(text(name), limits)) : fallback;
}

Result<int> Arguments::integer(const std::string& name, int low, int high, int fallback) const {
  return has(name) ? in_field(name, parse_integer(text(name), low, high)) : fallback;
}

Result<std::string> Arguments::read_text(const std::string& path, std::size_t limit,
                                         Decoder decode) const {
  EXPLORER_TRY(const std::string bytes, path == "-" ? read_stream(console_.in, limit)
                                                    : read_file(path_from_utf8(path), limit));
  auto decoded = decode(bytes, text("--encoding"));
  const auto with_hint = [](const Message& message) {
    return Message::verbatim(message.text() + " The option is --encoding.");
  };
  if (!decoded) return fail(name_of_input(path), with_hint(decoded.error().cause));
  if (decoded->note) warn(path, with_hint(*decoded->note));
  return std::move(decoded->text);
}

void Arguments::warn(const std::string& source, const Message& warning) const {
  console_.err << "warning: " << name_of_input(source) << ": " << warning.text() << '\n';
}

void Arguments::show_progress(const std::string& text) const {
  if (console_.shows_progress) console_.err << '\r' << text << "\x1B[K" << std::flush;
}

}  // namespace explorer::cli
