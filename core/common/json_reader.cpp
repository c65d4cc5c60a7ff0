#include "core/common/json_reader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer {

Result<nlohmann::json> parse_json(std::string_view text) {
  // Copying or printing a value recurses, so deep nesting would overflow the stack.
  constexpr int kDeepest = 16;
  bool too_deep = false;
  const auto shallow = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    too_deep = too_deep || depth > kDeepest;
    return !too_deep;
  };
  try {
    nlohmann::json document = nlohmann::json::parse(text, shallow, true, true);
    if (too_deep)
      return fail(Message("deep-json", "The JSON is nested more than %1 deep.").with(kDeepest));
    return document;
  } catch (const nlohmann::json::parse_error& problem) {
    const std::string_view before = text.substr(0, problem.byte - 1);
    return fail(Message("bad-json", "The file is damaged: it stops being valid JSON on line %1.")
                    .with(1 + std::ranges::count(before, '\n')));
  } catch (const nlohmann::json::out_of_range&) {
    return fail(Message("huge-json-number", "The file holds a number too large to read."));
  }
}

Result<DecodedText> decode_document(std::string_view bytes, const std::string& encoding) {
  return decode_text(bytes, encoding.empty() && is_utf8_text(bytes) ? "UTF-8" : encoding);
}

Result<nlohmann::json> parse_document(std::string_view text, std::string_view format, int newest) {
  EXPLORER_TRY(nlohmann::json document, parse_json(text));
  const JsonReader reader(document, "");
  if (reader.text("format").value_or("") != format) {
    return fail("format",
                Message("wrong-format", "This is another kind of file: its format is not %1.")
                    .with(quote(format)));
  }
  EXPLORER_TRY(const int version, reader.integer("version", 1, 1'000'000));
  if (version > newest) {
    return fail("version", newer_file(version, newest));
  }
  return document;
}

bool JsonReader::has(const std::string& key) const { return object_.contains(key); }

std::vector<std::string> JsonReader::keys() const {
  std::vector<std::string> keys;
  for (const auto& item : object_.items()) keys.push_back(item.key());
  return keys;
}

Result<const nlohmann::json*> JsonReader::find(const std::string& key) const {
  if (!has(key)) return fail(path(key), Message("missing-field", "This field is missing."));
  return &object_[key];
}

tl::unexpected<Error> JsonReader::wrong_type(const std::string& key, const Message& wanted) const {
  const nlohmann::json& value = object_[key];
  std::string shown = value.is_string() ? value.get<std::string>() : value.dump();
  // Quoting a number would make it look like the text that is wanted.
  if (value.is_string() || value.is_structured()) shown = quote(shown);
  return fail(path(key), Message("wrong-type", "%1 should be %2.").with(shown, wanted));
}

Result<double> JsonReader::number(const std::string& key, Limits limits) const {
  EXPLORER_TRY(const auto* value, find(key));
  if (!value->is_number())
    return wrong_type(key, Message("type", "a number without quotation marks"));
  return in_field(path(key), check_limits(value->get<double>(), limits));
}

Result<int> JsonReader::integer(const std::string& key, int low, int high) const {
  EXPLORER_TRY(const double value, number(key, {1.0 * low, 1.0 * high, true}));
  return static_cast<int>(value);
}

Result<bool> JsonReader::boolean(const std::string& key) const {
  EXPLORER_TRY(const auto* value, find(key));
  if (!value->is_boolean()) return wrong_type(key, Message("type", "true or false"));
  return value->get<bool>();
}

Result<std::string> JsonReader::text(const std::string& key) const {
  EXPLORER_TRY(const auto* value, find(key));
  if (!value->is_string()) return wrong_type(key, Message("type", "text in quotation marks"));
  return value->get<std::string>();
}

Result<JsonReader> JsonReader::object(const std::string& key) const {
  EXPLORER_TRY(const auto* value, find(key));
  if (!value->is_object()) return wrong_type(key, Message("type", "an object in braces"));
  return JsonReader(*value, path(key) + ".");
}

Result<std::vector<JsonReader>> JsonReader::objects(const std::string& key) const {
  EXPLORER_TRY(const auto* value, find(key));
  if (!value->is_array() ||
      !std::ranges::all_of(*value, [](const auto& item) { return item.is_object(); })) {
    return wrong_type(key, Message("type", "a list of objects"));
  }
  std::vector<JsonReader> readers;
  for (const auto& item : *value)
    readers.emplace_back(item, path(key) + "[" + std::to_string(readers.size()) + "].");
  return readers;
}

Result<void> JsonReader::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const auto& item : object_.items()) {
    if (std::ranges::count(keys, item.key()) > 0) continue;
    return fail(prefix_.substr(0, prefix_.size() - 1),
                Message("unknown-field", "%1 is not a field here. The fields are: %2.")
                    .with(quote(item.key()), join({keys.begin(), keys.end()}, ", ")));
  }
  return {};
}

}  // namespace explorer
