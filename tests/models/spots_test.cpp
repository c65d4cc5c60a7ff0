#include "tests/models/turn_test.hpp"
#include "tests/support/full_disk.hpp"

namespace explorer::test {

using holdem::SolveSetting;

class Spots : public TurnModels {
 protected:
  Spots() {
    setting(SolveSetting::oop_turn_bets).type("70");
    model_.note_shown();
  }

  void watch_strategy() {
    model_.solve.set_watched(true);
    model_.strategy.view.set_watched(true);
  }
  const ui::StrategyWalk::View& walk() {
    wait_until([this] { return model_.strategy.view.current() != nullptr; });
    return *model_.strategy.view.current();
  }
  void lock(const std::string& path, const std::string& move) {
    model_.locks.add(model_.board.value(), {good(holdem::parse_steps(path)),
                                            good(holdem::parse_range("random")),
                                            {{good(holdem::parse_action(move)), 1}}});
  }
  double mean_ev() const { return *figures().measured->mean()[holdem::Measure::ev]; }
  QString file(const std::string& name) const { return QString::fromStdString(home_.path(name)); }
};

TEST_F(Spots, AFreeFlopsLinesAndPlayersComeFromOneSolve) {
  model_.situation.flop_play.set(holdem::FlopPlay::free);
  wait_for_solve();
  const auto solver = model_.solve.solver();
  model_.situation.followed.set(good(holdem::parse_actions("x,b33")));
  wait_for_solve();
  EXPECT_EQ(figures().player, holdem::kIp);
  EXPECT_NEAR(figures().turn_pot, 16 * 1.66, 1e-9);
  const double ip_ev = mean_ev();
  model_.situation.whose.set(holdem::kOop);
  wait_for_solve();
  EXPECT_NEAR(mean_ev() + ip_ev, 16 * 1.66, 1e-3);
  EXPECT_EQ(model_.solve.solver(), solver);
}

TEST_F(Spots, ALockStaysWithItsBoardAndOneThatDoesNotFitIsRemovedAlone) {
  lock("b35", "c");
  lock("b35,c,As", "b70");
  setting(SolveSetting::oop_turn_bets).type("50");
  settle_jobs(runner_);
  EXPECT_THAT(model_.solve.status().cause.text(), HasSubstr("b70"));

  ASSERT_TRUE(model_.take_pasted("9h8h6c"));
  wait_for_solve();
  EXPECT_TRUE(figures().solved->setup.spot.locks.empty());

  model_.board.type("2c Ks 7d");
  settle_jobs(runner_);
  model_.remove_unfit_locks();
  wait_for_solve();
  EXPECT_NEAR(figures().solved->solution.line_frequency, 1, 1e-4);
}

TEST_F(Spots, TheSolveWithoutLocksIsKeptOrMadeWhenItIsAskedFor) {
  watch_strategy();
  wait_for_solve();
  const auto unlocked = model_.solve.solver();
  lock("b35,c,As", "b70");
  wait_for_solve();
  EXPECT_NEAR(walk().position.frequencies[1], 1, 1e-4);
  const double before = walk().before.value().frequencies[1];
  EXPECT_LT(before, 0.99);
  model_.locks.clear(model_.board.value());
  EXPECT_EQ(model_.solve.solver(), unlocked);

  lock("b35,c,As", "b70");
  setting(SolveSetting::stack).type("50");
  wait_for_solve();
  EXPECT_FALSE(walk().before);
  model_.strategy.shows_before.set(true);
  EXPECT_NEAR(walk().before.value().oop_stack, 50 - 5.6, 1e-9);
}

TEST_F(Spots, ASavedSolveSetsTheInputsShowsWithNoIterationAndGoesOn) {
  model_.situation.flop_play.set(holdem::FlopPlay::ip_bets);
  setting(SolveSetting::rake).type("5");
  lock("x,b35", "c");
  wait_for_solve();
  const holdem::SolvedLine saved = *model_.solve.line();
  model_.save_solve(file("a.solve"));
  settle_jobs(runner_);
  ASSERT_EQ(model_.solve_files.state(), ui::SolveFiles::State::saved);

  ui::TurnModel other(runner_);
  other.board.type("junk");
  other.open_solve(file("a.solve"));
  settle_jobs(runner_);
  EXPECT_TRUE(other.solve.setup() == saved.setup);
  ASSERT_EQ(other.solve.phase(), Phase::solved);
  EXPECT_EQ(other.solve.accuracy().iterations, saved.accuracy.iterations);
  EXPECT_EQ(other.figures.value()->measured, saved.solution.turns);

  const auto solver = other.solve.solver();
  other.situation.settings().at(SolveSetting::accuracy)->type("0.1");
  other.solve.resume();
  wait_until([&] { return other.solve.phase() == Phase::solved; });
  EXPECT_EQ(other.solve.solver(), solver);
  EXPECT_LE(other.solve.accuracy().exploitability_percent, 0.1);

  std::vector<std::string> refused;
  QObject::connect(&other.solve_files, &ui::SolveFiles::failed,
                   [&](const QString&, const Error& error) { refused.push_back(error.text()); });
  const QVariantMap inputs = other.inputs().values();
  home_.write("cut.solve", file_bytes(home_.path("a.solve")).substr(0, 5000));
  other.open_solve(file("cut.solve"));
  settle_jobs(runner_);
  EXPECT_EQ(refused.size(), 1);
  EXPECT_TRUE(other.inputs().values() == inputs);
  EXPECT_EQ(other.solve.solver(), solver);
}

TEST(LibraryStores, TwoWindowsLoseNothingAndNoFailureHarmsTheFile) {
  using Shelf = ui::LibraryStore::Shelf;
  const Home home;
  const holdem::Range aces = good(holdem::parse_range("AA"));
  ui::LibraryStore first;
  ui::LibraryStore second;
  good(first.save("one", aces));
  good(second.save("two", aces));
  good(first.save("one", holdem::ready_made_situations().back()));
  EXPECT_THAT(refusal(first.rename(Shelf::ranges, "one", "two")), HasSubstr("already"));
  good(second.remove(Shelf::ranges, "one"));
  first.reload();
  EXPECT_THAT(first.library().ranges, testing::ElementsAre(testing::Key("two")));
  EXPECT_TRUE(first.has(Shelf::situations, "one"));

  const std::string path = first.path().toStdString();
  const std::string whole = file_bytes(path);
  {
    const FullDisk full(200);
    EXPECT_THAT(refusal(first.save("three", aces)), HasSubstr("could not be written"));
  }
  EXPECT_EQ(file_bytes(path), whole);
  EXPECT_FALSE(first.has(Shelf::ranges, "three"));
  for (const std::string& bad :
       {whole.substr(0, 100), replaced(whole, "\"version\": 1", "\"version\": 2")}) {
    std::ofstream(path) << bad;
    EXPECT_FALSE(first.save("three", aces));
    EXPECT_EQ(file_bytes(path), bad);
  }
}

}  // namespace explorer::test
