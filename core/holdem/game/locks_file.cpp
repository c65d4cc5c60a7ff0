#include "core/holdem/game/locks_file.hpp"

#include <nlohmann/json.hpp>

#include "core/common/json_reader.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

Result<Lock> read_lock(const JsonReader& reader) {
  EXPLORER_CHECK(reader.allow_only({"path", "hands", "mix"}));
  Lock lock;
  EXPLORER_TRY(lock.path, in_field(reader.path("path"), reader.text("path").and_then(parse_steps)));
  EXPLORER_TRY(lock.hands,
               in_field(reader.path("hands"), reader.text("hands").and_then(parse_range)));
  EXPLORER_TRY(const JsonReader mix, reader.object("mix"));
  for (const std::string& move : mix.keys()) {
    Lock::Share& part = lock.mix.emplace_back();
    EXPLORER_TRY(part.action, in_field(reader.path("mix"), parse_action(move)));
    EXPLORER_TRY(part.share, mix.number(move, {0, 1}));
  }
  // A JSON object has no order, so the moves take the tree's.
  std::ranges::sort(lock.mix, {}, [](const Lock::Share& part) {
    return std::pair(part.action.kind, part.action.size);
  });
  return lock;
}

}  // namespace

Result<std::vector<Lock>> parse_locks(std::string_view text) {
  EXPLORER_TRY(nlohmann::json list, parse_json(text));
  if (list.is_array() && list.size() > Spot::kMostLocks)
    return fail(Message("too-many-locks", "There are more than %1 locks.").with(Spot::kMostLocks));
  const nlohmann::json document{{"locks", std::move(list)}};
  EXPLORER_TRY(const std::vector<JsonReader> readers, JsonReader(document, "").objects("locks"));
  std::vector<Lock> locks;
  for (const JsonReader& reader : readers) {
    EXPLORER_TRY(locks.emplace_back(), read_lock(reader));
  }
  return locks;
}

std::string locks_to_json(const std::vector<Lock>& locks) {
  auto list = nlohmann::ordered_json::array();
  for (const Lock& lock : locks) {
    auto mix = nlohmann::ordered_json::object();
    for (const auto& [action, share] : lock.mix)
      mix[to_string(action)] = mix.value(to_string(action), 0.0) + share;
    list.push_back(
        {{"path", to_string(lock.path)}, {"hands", to_string(lock.hands)}, {"mix", mix}});
  }
  return list.dump();
}

}  // namespace explorer::holdem
