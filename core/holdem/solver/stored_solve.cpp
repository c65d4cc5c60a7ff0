#include "core/holdem/solver/stored_solve.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <cstring>

#include "core/common/database_file.hpp"
#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/solver/solve_file.hpp"

namespace explorer::holdem {
namespace {

static_assert(std::endian::native == std::endian::little, "Rows are stored as they are in memory.");

class Checksum {
 public:
  Checksum() { XXH3_64bits_reset(&state_); }
  void add(std::string_view bytes) { XXH3_64bits_update(&state_, bytes.data(), bytes.size()); }
  std::string bytes() const {
    const auto digest = std::bit_cast<std::array<char, 8>>(XXH3_64bits_digest(&state_));
    return {digest.begin(), digest.end()};
  }

 private:
  XXH3_state_t state_{};
};

// A decision's regrets or averages on one board.
struct RowGroup {
  std::byte* memory = nullptr;
  Precision precision = Precision::full;
  bool is_river_regrets = false;
  int rows = 0;
  std::size_t hands = 0;
};

// In the order of the file, which owes nothing to the layout in memory.
template <typename Visitor>
Result<void> for_each_group(const Engine& engine, const std::stop_token& stop, Visitor visit) {
  const GameTree& tree = engine.layout.game.tree;
  PerStreet<std::vector<NodeId>> decisions;
  for (int index = 0; const GameTree::Node& node : tree.nodes()) {
    if (node.branches.size() > 1) decisions[node.street].push_back(static_cast<NodeId>(index));
    ++index;
  }
  for (const Board* board : engine.boards.all()) {
    for (const NodeId node : decisions[board->street]) {
      if (stop.stop_requested()) return cancelled();
      const Player player = tree[node].player;
      const Choice& choice = engine.layout.plan.choice_of(tree, node);
      const std::size_t length = board->hands->length(player);
      const std::size_t hands = board->hands->matchup.hands[player].size();
      EXPLORER_CHECK(
          visit(RowGroup{board->regrets[player] +
                             choice.first_regret * length * bytes_per_regret(board->precision),
                         board->precision, board->street == Street::river, choice.count, hands}));
      EXPLORER_CHECK(visit(RowGroup{
          reinterpret_cast<std::byte*>(board->averages[player] + choice.first_average * length),
          Precision::full, false, choice.count - 1, hands}));
    }
  }
  return stop.stop_requested() ? cancelled() : Result<void>();
}

// Calls `copy(place in the file's rows, place in memory, bytes)` for each block of hands.
template <std::size_t Width, typename Copy>
void for_each_block(const RowGroup& group, Copy copy) {
  const std::size_t whole = group.hands / kBlock * kBlock;
  for (int row = 0; row < group.rows; ++row) {
    const auto copy_from = [&](std::size_t hand, std::size_t count) {
      copy((row * group.hands + hand) * Width, stored_index(hand, row, group.rows) * Width,
           count * Width);
    };
    for (std::size_t hand = 0; hand < whole; hand += kBlock) copy_from(hand, kBlock);
    if (whole < group.hands) copy_from(whole, group.hands - whole);
  }
}

template <typename Copy>
void for_each_block(const RowGroup& group, Precision precision, Copy copy) {
  precision == Precision::full ? for_each_block<4>(group, copy) : for_each_block<2>(group, copy);
}

// Reads in large pieces, which the checksum takes much faster than single rows.
class PieceReader {
 public:
  PieceReader(std::istream& stream, Checksum& checksum) : stream_(stream), checksum_(checksum) {}

  // Null at the end of the file.
  const char* take(std::size_t count) {
    constexpr std::size_t kPiece = 1 << 18;
    if (end_ - next_ < count) {
      settle();
      bytes_.resize(std::max(bytes_.size(), end_ + count + kPiece));
      stream_.read(bytes_.data() + end_, kPiece + static_cast<std::streamsize>(count));
      end_ += stream_.gcount();
      if (end_ < count) return nullptr;
    }
    return bytes_.data() + std::exchange(next_, next_ + count);
  }

  // Adds what was taken to the checksum.
  void settle() {
    checksum_.add({bytes_.data(), next_});
    std::memmove(bytes_.data(), bytes_.data() + next_, end_ - next_);
    end_ -= std::exchange(next_, 0);
  }

 private:
  std::istream& stream_;
  Checksum& checksum_;
  std::string bytes_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
};

tl::unexpected<Error> damaged(const Message& how) {
  return fail(Message("damaged-solve", "The saved solve is damaged: %1").with(how));
}

tl::unexpected<Error> cut_short() { return damaged(Message("cut-short", "it ends too soon.")); }

}  // namespace

bool is_solve_file(const std::filesystem::path& path) {
  std::error_code ignored;
  std::string start(kSolveHeaderStart.size(), '\0');
  if (std::filesystem::is_regular_file(path, ignored) && !is_database(path))
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kSolveHeaderStart;
}

Result<ReplacingFile> begin_solve_file(const std::filesystem::path& path) {
  if (is_solve_file(path)) {
    if (const auto old = StoredSolve::open(path); !old && old.error().cause.code() == "newer-file")
      return fail(path_to_utf8(path), old.error().cause);
  }
  return ReplacingFile::create(path);
}

Result<void> store_solve(const std::filesystem::path& file, const Engine& engine,
                         const Progress& progress, std::stop_token stop) {
  constexpr std::size_t kPiece = 1 << 18;
  EXPLORER_TRY(ReplacingFile output, begin_solve_file(file));
  Checksum checksum;
  std::string piece = to_json_line({engine.layout.game.spot, progress, engine.boards.precision()});
  const auto flush = [&] {
    checksum.add(piece);
    return output.write(piece).map([&] { piece.clear(); });
  };
  EXPLORER_CHECK(for_each_group(engine, stop, [&](const RowGroup& group) {
    const std::size_t start = piece.size();
    piece.resize(start + group.rows * group.hands * bytes_per_regret(group.precision));
    char* rows = piece.data() + start;
    for_each_block(group, group.precision,
                   [&](std::size_t to, std::size_t from, std::size_t bytes) {
                     std::memcpy(rows + to, group.memory + from, bytes);
                   });
    return piece.size() < kPiece ? Result<void>() : flush();
  }));
  EXPLORER_CHECK(flush());
  EXPLORER_CHECK(output.write(checksum.bytes()));
  return output.commit();
}

Result<StoredSolve> StoredSolve::open(const std::filesystem::path& file) {
  StoredSolve stored;
  EXPLORER_TRY(stored.stream_, open_file(file));
  std::string& line = stored.header_line_;
  for (char next = 0; next != '\n' && stored.stream_.get(next);) {
    line += next;
    const std::size_t known = std::min(line.size(), kSolveHeaderStart.size());
    if (line.size() > 2 * kMostLocksBytes || line[known - 1] != kSolveHeaderStart[known - 1]) break;
  }
  if (!line.starts_with(kSolveHeaderStart)) {
    return fail(Message("not-a-solve", "\"%1\" is not a saved solve, or its start is damaged.")
                    .with(path_to_utf8(file)));
  }
  if (stored.stream_.eof()) return cut_short();
  auto header = parse_solve_header(line);
  if (!header) {
    const Error& error = header.error();
    return error.cause.code() == "newer-file" ? fail(error.cause) : damaged(error.cause);
  }
  stored.header_ = std::move(*header);
  return stored;
}

Result<Layout> StoredSolve::lay_out() const {
  auto layout = Layout::make(header_.spot);
  if (!layout) return damaged(layout.error().cause);
  return layout;
}

Result<void> StoredSolve::read_into(Engine& engine, std::stop_token stop) {
  Checksum checksum;
  checksum.add(header_line_);
  PieceReader reader(stream_, checksum);
  const Buffer unconverted = Buffer::of_floats(GameTree::kMostBranches * padded(Combo::kCount));
  EXPLORER_CHECK(for_each_group(engine, stop, [&](const RowGroup& group) -> Result<void> {
    const Precision stored = group.is_river_regrets ? header_.precision : Precision::full;
    const char* rows = reader.take(group.rows * group.hands * bytes_per_regret(stored));
    if (rows == nullptr) return cut_short();
    std::byte* target = stored == group.precision ? group.memory : unconverted.bytes();
    for_each_block(group, stored, [&](std::size_t from, std::size_t to, std::size_t bytes) {
      std::memcpy(target + to, rows + from, bytes);
    });
    if (target != group.memory)
      convert_regrets({target, stored}, {group.memory, group.precision},
                      group.rows * padded(group.hands));
    return {};
  }));
  reader.settle();
  const std::string expected = checksum.bytes();
  const char* found = reader.take(expected.size());
  if (found == nullptr) return cut_short();
  if (std::string_view(found, expected.size()) != expected || reader.take(1) != nullptr)
    return damaged(Message("bad-checksum", "it is not as it was saved."));
  return {};
}

}  // namespace explorer::holdem
