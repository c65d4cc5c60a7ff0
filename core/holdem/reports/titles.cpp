#include "core/holdem/reports/titles.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

// The first three or more cards in a row, whether they stand together or apart.
std::vector<Card> find_board_in(const std::string& title) {
  std::vector<Card> board;
  for (const std::string_view word : split(title, " \t:=()[],;")) {
    if (const auto cards = parse_cards(word); cards && !cards->empty()) {
      if (cards->size() >= 3 && board.size() < 3) board.clear();
      std::ranges::copy(*cards, std::back_inserter(board));
    } else if (board.size() < 3) {
      board.clear();
    } else {
      break;
    }
  }
  return board.size() >= 3 && CardSet(board).size() == std::ssize(board) ? board
                                                                         : std::vector<Card>();
}

// "Pot 40" at its start, or "pot: 40" anywhere, but not "3-bet pot 100bb".
std::optional<double> find_pot_in(std::string_view title) {
  for (const std::string_view key : {"turn pot", "pot", "ポット"}) {
    const std::size_t at = title.find(key);
    if (at == title.npos || has_word(title.substr(0, at), {"starting", "start", "initial"}))
      continue;
    const std::string_view rest = trim(title.substr(at + key.size()));
    const auto words = split(rest, " :=b");
    if (words.empty() || (at > 0 && !rest.starts_with(':') && !rest.starts_with('='))) continue;
    const auto number = read_number_cell(words[0].substr(0, words[0].find_last_not_of(",;") + 1));
    if (number && !has_text(words[0], "%") && !number->may_be_thousands &&
        check_limits(number->value, kChipLimits))
      return number->value;
  }
  return std::nullopt;
}

// PioSOLVER's "Action Line, Root BET 20 CALL As CHECK".
void read_action_line(std::string_view moves, ReportTitles& titles) {
  std::vector<std::string_view> words = split(moves, " \t,;:\"");
  std::erase(words, "root");
  const auto turn = std::ranges::find_if(words, is_card_cell);
  titles.moves.flop = join({words.begin(), turn}, " ");
  if (turn != words.end()) titles.moves.turn = join({turn + 1, words.end()}, " ");
  titles.reaches_river = std::ranges::count_if(words, is_card_cell) == 2;
}

}  // namespace

ReportTitles read_titles(std::span<const CsvRecord> records) {
  constexpr std::string_view kActionLine = "action line";
  ReportTitles titles;
  for (const CsvRecord& record : records) {
    const std::string title = lowercase(trim(join(record.cells, " ")));
    if (title.starts_with(kActionLine)) {
      if (titles.moves == ReportMoves()) read_action_line(title.substr(kActionLine.size()), titles);
      continue;
    }
    if (!titles.pot) titles.pot = find_pot_in(title);
    const std::vector<Card> board = find_board_in(title);
    if (!board.empty() && !titles.flop) titles.flop.emplace(board[0], board[1], board[2]);
    titles.hints_at_river |=
        board.size() == 4 || ((has_word(title, {"river", "rivers"}) || has_text(title, "リバー")) &&
                              !has_word(title, {"turn", "turns"}) && !has_text(title, "ターン"));
  }
  return titles;
}

}  // namespace explorer::holdem
