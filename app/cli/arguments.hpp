#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/cli/run.hpp"
#include "core/common/encoding.hpp"
#include "core/common/numbers.hpp"

namespace explorer::cli {

// What the user gave for each option, as typed, by its name: "--pot", or "FILE" for a positional.
class Arguments {
 public:
  explicit Arguments(const Console& console) : console_(console) {}

  void set(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }
  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name, const std::string& fallback = {}) const {
    return has(name) ? values_.at(name).back() : fallback;
  }
  std::vector<std::string> texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
  }

  Result<double> number(const std::string& name, Limits limits, double fallback) const;
  Result<int> integer(const std::string& name, int low, int high, int fallback) const;

  template <typename Parser>
  auto parse(const std::string& name, Parser parser, const std::string& fallback = {}) const {
    return in_field(name, parser(text(name, fallback)));
  }

  // A file's text, or standard input's for "-", in the encoding that --encoding names.
  Result<std::string> read_text(const std::string& path, std::size_t limit,
                                Decoder decode = decode_text) const;

  // At once, since a doubt about the input may explain an error, or spare a long run.
  void warn(const std::string& source, const Message& warning) const;

  // Rewrites one line of a terminal; an empty text clears it.
  void show_progress(const std::string& text) const;

 private:
  const Console& console_;
  std::map<std::string, std::vector<std::string>> values_;
};

inline std::string name_of_input(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

}  // namespace explorer::cli
