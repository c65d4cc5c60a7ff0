#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/encoding.hpp"
#include "core/common/numbers.hpp"

namespace explorer {

// As decode_text, for the formats that we write. What we wrote is UTF-8, and is never guessed at:
// ICU takes English with one accent in it for Latin-1.
Result<DecodedText> decode_document(std::string_view bytes, const std::string& encoding = {});

// Any JSON value, in UTF-8.
Result<nlohmann::json> parse_json(std::string_view text);

// A stored JSON document: an object with the expected "format" and a "version" up to `newest`.
// The text is UTF-8.
Result<nlohmann::json> parse_document(std::string_view text, std::string_view format, int newest);

// Reads an object's fields. Each error names its field by its whole path.
class JsonReader {
 public:
  JsonReader(const nlohmann::json& object, std::string prefix)
      : object_(object), prefix_(std::move(prefix)) {}

  bool has(const std::string& key) const;
  std::vector<std::string> keys() const;
  std::string path(const std::string& key) const { return prefix_ + key; }

  Result<double> number(const std::string& key, Limits limits) const;
  Result<int> integer(const std::string& key, int low, int high) const;
  Result<bool> boolean(const std::string& key) const;
  Result<std::string> text(const std::string& key) const;
  Result<JsonReader> object(const std::string& key) const;
  Result<std::vector<JsonReader>> objects(const std::string& key) const;

  // A misspelt key would otherwise change a result in silence.
  Result<void> allow_only(std::initializer_list<std::string_view> keys) const;

 private:
  Result<const nlohmann::json*> find(const std::string& key) const;
  tl::unexpected<Error> wrong_type(const std::string& key, const Message& wanted) const;

  const nlohmann::json& object_;
  std::string prefix_;
};

}  // namespace explorer
