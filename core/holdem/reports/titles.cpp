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
    const std::vector<Card> board = find_board_in(title);
    if (!board.empty() && !titles.flop) titles.flop.emplace(board[0], board[1], board[2]);
    titles.hints_at_river |=
        board.size() == 4 || ((has_word(title, {"river", "rivers"}) || has_text(title, "リバー")) &&
                              !has_word(title, {"turn", "turns"}) && !has_text(title, "ターン"));
  }
  return titles;
}

}  // namespace explorer::holdem
