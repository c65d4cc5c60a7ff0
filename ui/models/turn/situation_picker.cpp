#include "ui/models/turn/situation_picker.hpp"

#include "core/common/try.hpp"

namespace explorer::ui {

using namespace holdem;

std::vector<SituationPicker::Entry> SituationPicker::entries() const {
  std::vector<Entry> all;
  for (const Situation& situation : ready_made_situations()) all.push_back({&situation});
  for (const auto& [name, situation] : library_.library().situations)
    all.push_back({&situation, true});
  return all;
}

std::optional<SituationPicker::Match> SituationPicker::match() const {
  const Situation now = inputs_.value();
  std::vector<Match> matches;
  for (const Entry& entry : entries()) {
    if (entry.situation->has_ranges_of(now.spot))
      matches.push_back({entry, !entry.situation->is_same_game(now)});
  }
  if (matches.empty()) return std::nullopt;
  return std::ranges::min(matches, {}, [this](const Match& each) {
    return std::pair(each.is_edited, each.entry.key() != chosen_);
  });
}

void SituationPicker::choose(const QString& key) {
  const std::vector<Entry> all = entries();
  const auto found = std::ranges::find(all, key, &Entry::key);
  if (found == all.end()) return;
  chosen_ = key;
  unlisted_.reset();
  inputs_.show(*found->situation);
  emit tab_.inputs().edited();
}

Result<void> SituationPicker::save_as(const std::string& name) {
  if (const TextInput* unread = inputs_.first_unread())
    return fail(Message("unread-input", "First mend the input that is marked in red: %1")
                    .with(*unread->problem()));
  Situation situation = inputs_.value();
  EXPLORER_TRY(situation.name, parse_entry_name(name));
  EXPLORER_CHECK(library_.save(name, situation));
  chosen_ = Entry{&situation, true}.key();
  unlisted_.reset();
  tab_.update();
  return {};
}

void SituationPicker::show_unlisted(const Situation& situation) {
  unlisted_ = situation;
  inputs_.show(situation);
  // A file names no seats and no line to follow, so a listed situation with its ranges does.
  if (const std::optional<Match> like = match()) inputs_.show_roles_of(*like->entry.situation);
}

QString SituationPicker::unlisted_name() const {
  return unlisted_ && unlisted_->has_ranges_of(inputs_.value().spot) ? qt_text(unlisted_->name)
                                                                     : QString();
}

}  // namespace explorer::ui
