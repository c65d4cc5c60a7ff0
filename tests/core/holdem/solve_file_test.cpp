#include "core/holdem/solver/cost.hpp"
#include "tests/core/holdem/solving.hpp"

namespace explorer::test::solving {
namespace {

Spot saved_spot(const std::string& board) {
  Spot spot = spot_on(board, "QQ+,AJs:0.3,T9s", "JJ,88,AQs,KQs");
  spot.pot = 50.0 / 3;
  spot.free_flop = true;
  spot.sizing.oop_turn = {70};
  spot.rake = {5, 1.5};
  spot.locks = good(parse_locks(R"([{"path": "", "hands": "QQ", "mix": {"x": 1}}])"));
  return spot;
}

}  // namespace

TEST(SolveFiles, ASolveThatIsSavedAndOpenedGoesOnAsIfItNeverStopped) {
  const ScratchFolder folder;
  const Spot spot = saved_spot("Js8s3s");
  for (const double megabytes : {4000.0, good(Solver::megabytes_needed(spot)) - 1}) {
    Solver kept = solved(spot, {.accuracy = 2, .most_megabytes = megabytes});
    good(kept.save(folder.path("flop.solve")));
    Solver opened = good(Solver::open(folder.path("flop.solve"), megabytes));
    EXPECT_EQ(opened.spot(), spot);
    EXPECT_TRUE(opened.is_done());
    for (Solver* solver : {&kept, &opened}) {
      good(solver->aim_at({.accuracy = 0.5, .most_megabytes = megabytes}));
      EXPECT_FALSE(solver->is_done());
      while (!solver->is_done()) solver->step();
    }
    EXPECT_EQ(opened.accuracy().exploitability_percent, kept.accuracy().exploitability_percent);
    EXPECT_EQ(play_of(position_at(opened, "x,x,2h,x,x,Kd"), "AsAh").move_evs,
              play_of(position_at(kept, "x,x,2h,x,x,Kd"), "AsAh").move_evs);
  }
}

TEST(SolveFiles, ChangingTheLayoutKeepsWhatWasFound) {
  const ScratchFolder folder;
  const Spot spot = saved_spot("Js8s3s");
  Solver full = solved(spot, 0.5);
  good(full.save(folder.path("flop.solve")));
  Solver other =
      good(Solver::open(folder.path("flop.solve"), good(Solver::megabytes_needed(spot)) - 1));
  good(other.aim_at({.accuracy = 0.01}));
  for (int i = 0; i < 10; ++i) {
    full.step();
    other.step();
  }
  EXPECT_NEAR(other.measure()->exploitability_percent, full.measure()->exploitability_percent,
              0.02);
  EXPECT_THAT(refusal(Solver::open(folder.path("flop.solve"), 1)), HasSubstr("the limit is 1 MB"));
}

TEST(SolveFiles, DamagedAndNewerFilesAreRefusedAndLeftAlone) {
  const ScratchFolder folder;
  const std::string sound = data_bytes("version-1/turn.solve");
  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {flipped, "not as it was saved"},
           {sound + "x", "not as it was saved"},
           {replaced(sound, "\"pot\":100", "\"pot\":101"), "damaged"},
           {replaced(sound, "\"stack\"", "\"stuck\""), "a setting is missing"},
           {sound.substr(0, sound.size() - 20), "ends too soon"},
           {sound.substr(0, 100), "ends too soon"},
           {"", "not a saved solve"},
           {replaced(sound, "\"version\":1", "\"version\":2"), "format version 2"}}) {
    EXPECT_THAT(refusal(Solver::open(folder.write("bad.solve", bytes))), HasSubstr(cause));
    EXPECT_EQ(file_bytes(folder.path("bad.solve")), bytes);
  }
}

TEST(SolveFiles, NoSaveReplacesANewerSolve) {
  const ScratchFolder folder;
  const std::string newer =
      replaced(data_bytes("version-1/turn.solve"), "\"version\":1", "\"version\":2");
  Solver solver = good(Solver::open(data_path("version-1/turn.solve")));
  EXPECT_THAT(refusal(solver.save(folder.write("new.solve", newer))),
              HasSubstr("format version 2"));
  EXPECT_EQ(file_bytes(folder.path("new.solve")), newer);
}

TEST(SolveFiles, Version1OpensWithItsStrategy) {
  Solver solver = good(Solver::open(data_path("version-1/turn.solve")));
  const Accuracy stored = solver.accuracy();
  EXPECT_LE(stored.exploitability_percent, 0.1);
  EXPECT_NEAR(solver.measure()->oop_value_high, stored.oop_value_high, 1e-3);
  for (int i = 0; i < 20; ++i) solver.step();
  EXPECT_LE(solver.measure()->exploitability_percent, 0.1);
}

TEST(SolveFiles, AStoppedSaveKeepsTheOldFileAndLeavesNoOther) {
  const ScratchFolder folder;
  const std::string file = folder.write("turn.solve", "old");
  std::stop_source stop;
  stop.request_stop();
  Solver solver = solved(saved_spot("Js8s3s2h"), 1.0);
  EXPECT_TRUE(solver.save(file, stop.get_token()).error().is(Fault::cancelled));
  EXPECT_EQ(file_bytes(file), "old");
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path(""))), 1);
  EXPECT_THAT(refusal(solver.save(folder.path("none/turn.solve"))),
              HasSubstr("could not be written"));
}

}  // namespace explorer::test::solving
