#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/common/message.hpp"

namespace explorer::cli {

using Json = nlohmann::ordered_json;

template <typename T>
Json json_or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// A table of JSON objects. People see each column's key with `decimals`; CSV has full precision.
struct Table {
  struct Column {
    std::string key;  // "value/ev" reaches into a nested object.
    int decimals = 6;
    std::string heading;  // In place of the key.
  };
  // The two ends of the interval at a key, as "..._low" and "..._high".
  static Column low_of(const std::string& key, int decimals = 6) {
    return {key + "/0", decimals, key + "_low"};
  }
  static Column high_of(const std::string& key, int decimals = 6) {
    return {key + "/1", decimals, key + "_high"};
  }

  std::string title;
  std::vector<Column> columns;
  Json rows = Json::array();
};

// A command's result. The text form lists the JSON's plain fields and then every table; the CSV
// form is the first table, or those fields if there is none.
struct Output {
  Json json = Json::object();
  std::vector<Table> tables;
  std::vector<Message> warnings;

  // Adds a table to every form.
  void add(const std::string& key, Table table) {
    json[key] = table.rows;
    tables.push_back(std::move(table));
  }

  std::string to_json() const;
  std::string to_csv() const;
  std::string to_text() const;
};

}  // namespace explorer::cli
