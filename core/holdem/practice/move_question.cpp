#include "core/holdem/practice/move_question.hpp"

#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/player.hpp"

namespace explorer::holdem {
namespace {

constexpr Names<Street, 3> kStreetNames{{"flop", "turn", "river"}};
constexpr std::string_view kFacingBet = "facing-bet";

bool is_aggressive(const Move& move) { return move.kind >= Move::Kind::bet; }

}  // namespace

SolvedDecision::SolvedDecision(Steps from_root, Position solved, const Position& with_best_play)
    : path(std::move(from_root)),
      position(std::move(solved)),
      kinds(play_by_kind(position.hands, position.board)) {
  position.waiting_hands = {};
  EXPLORER_ASSERT(with_best_play.hands.size() == position.hands.size());
  for (auto best = with_best_play.hands.begin(); HandPlay & play : position.hands) {
    const double most = std::ranges::max(play.move_evs);
    for (std::size_t move = 0; move < play.move_evs.size(); ++move) {
      if (play.strategy[move] < MoveQuestion::kLeastMixedShare)
        play.move_evs[move] = std::min(best->move_evs[move], most);
    }
    ++best;
  }
}

const HandPlay* SolvedDecision::find(Combo combo) const {
  const auto found = std::ranges::find(position.hands, combo, &HandPlay::combo);
  return found == position.hands.end() ? nullptr : &*found;
}

std::string to_string(const MoveTopic& topic) {
  return join({to_string(topic.player), kStreetNames[topic.street],
               std::string(topic.faces_bet ? kFacingBet : "no-bet"), to_string(topic.kind)},
              " ");
}

std::optional<MoveTopic> parse_move_topic(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  if (words.size() != 4) return std::nullopt;
  const Result<Player> player = parse_player(words[0]);
  const Result<Street> street = kStreetNames.parse(words[1]);
  const Result<HandKind> kind = kHandKinds.parse(words[3]);
  if (!player || !street || !kind) return std::nullopt;
  return MoveTopic{*player, *street, words[2] == kFacingBet, *kind};
}

MoveQuestion::MoveQuestion(std::shared_ptr<const SolvedDecision> at, const HandPlay& play,
                           double may_lose)
    : decision(std::move(at)),
      hand(play),
      kind(kind_of(play.combo, decision->position.board)),
      tolerance(may_lose) {
  const Position& position = decision->position;
  text = to_string(play.combo) + " on " + to_string(position.board, "") +
         (decision->path.empty() ? "" : " after " + to_string(decision->path));
  topic = to_string(MoveTopic{actor_at(position), street_of(position.board),
                              position.moves.front().kind == Move::Kind::fold, kind});
  is_exact = false;

  const auto best = std::ranges::max_element(play.move_evs) - play.move_evs.begin();
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    const bool is_a_size =
        is_aggressive(position.moves[move]) && is_aggressive(position.moves[best]);
    // A lock's mix is the user's own, and need not be good.
    choices.push_back({to_string(position.actions[move]),
                       is_a_size ? std::string(kWrongSize) : to_string(position.moves[move].kind),
                       play.move_evs[move],
                       !play.is_locked && play.strategy[move] >= kLeastMixedShare});
  }
  accept_from(best_value() - tolerance);
}

std::optional<AskedMove> parse_asked_move(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  if (words.size() != 3 && words.size() != 5) return std::nullopt;
  const Result<std::vector<Card>> cards = parse_exactly(2, words[0]);
  const Result<Steps> path = words.size() == 5 ? parse_steps(words[4]) : Steps();
  if (!cards || !path) return std::nullopt;
  return AskedMove{{cards->front(), cards->back()}, *path};
}

}  // namespace explorer::holdem
