#include "tests/models/turn_test.hpp"

namespace explorer::test {

TEST_F(TurnModels, NothingIsSolvedUntilTheTabHasBeenShown) {
  outlast_the_pause();
  EXPECT_EQ(figures().source, Source::none);
  EXPECT_NE(figures().table_of(ui::Figure::range_equity), nullptr);
  model_.note_shown();
  wait_for_solve();
  EXPECT_EQ(figures().source, Source::solver);
  EXPECT_FALSE(figures().is_rough());
}

TEST_F(TurnModels, ASolveWaitsForTypingToPauseAndFirstShowsAsRough) {
  model_.note_shown();
  std::vector<double> rough;
  QObject::connect(&model_, &ui::TabModel::changed, [&] {
    if (figures().is_rough()) rough.push_back(figures().solved->accuracy.exploitability_percent);
  });
  setting(holdem::SolveSetting::accuracy).type("0.05");
  EXPECT_EQ(model_.solve.phase(), Phase::pausing);
  wait_for_solve();
  ASSERT_FALSE(rough.empty());
  EXPECT_THAT(rough, testing::Each(testing::AllOf(testing::Le(10), testing::Gt(0.05))));
}

TEST_F(TurnModels, TheTwoEquitiesStayApart) {
  const holdem::TurnTable exact = *figures().table_of(ui::Figure::range_equity);
  EXPECT_EQ(figures().table_of(ui::Figure::equity), nullptr);
  model_.note_shown();
  wait_for_solve();
  EXPECT_EQ(*figures().table_of(ui::Figure::range_equity), exact);
  EXPECT_LT(*figures().table_of(ui::Figure::equity)->mean()[holdem::Measure::equity],
            *exact.mean()[holdem::Measure::equity] - 0.01);
}

TEST_F(TurnModels, AFlopSeenLatelyOrAlikeButForSuitComesBackAtOnce) {
  model_.note_shown();
  wait_for_solve();
  const holdem::TurnTable first = *figures().measured;
  model_.board.type("9h 8h 6c");
  wait_for_solve();
  model_.board.type("Kh 7c 2s");
  EXPECT_EQ(model_.solve.phase(), Phase::solved);
  settle_jobs(runner_);
  EXPECT_EQ(figures().measured->find(good(parse_cards("5h")).front())->value,
            first.find(good(parse_cards("5s")).front())->value);

  // Only its strategy has to be solved again.
  model_.solve.set_watched(true);
  model_.strategy.view.set_watched(true);
  wait_until([this] { return model_.strategy.view.current() != nullptr; });
  EXPECT_FALSE(figures().is_rough());
}

TEST_F(TurnModels, ALargeTreeWaitsForAClick) {
  model_.oop.use_example();
  model_.ip.use_example();
  setting(holdem::SolveSetting::oop_river_bets).type("30,60,90,120");
  setting(holdem::SolveSetting::ip_river_bets).type("30,60,90,120");
  setting(holdem::SolveSetting::ip_turn_bets).type("30,60,90");
  model_.situation.flop_play.set(holdem::FlopPlay::free);
  setting(holdem::SolveSetting::max_memory).type("100000");
  model_.note_shown();
  QTest::qWait(ui::SolveModel::kPauseMs + 100);
  wait_until([this] { return model_.solve.plan() != nullptr; });
  ASSERT_EQ(model_.solve.phase(), Phase::too_large);
  setting(holdem::SolveSetting::max_memory).type("100");
  model_.solve.resume();
  settle_jobs(runner_);
  EXPECT_THAT(model_.solve.status().cause.text(),
              testing::AllOf(HasSubstr("the limit is 100 MB"), HasSubstr("With one river size")));
  EXPECT_FALSE(model_.solve.line());
}

TEST_F(TurnModels, AStoppedSolveKeepsWhatItHasAndGoesOn) {
  setting(holdem::SolveSetting::accuracy).type("0.02");
  const auto stop_when_rough = QObject::connect(&model_, &ui::TabModel::changed, [this] {
    if (figures().is_rough() && model_.solve.phase() == Phase::solving) model_.solve_or_stop();
  });
  model_.note_shown();
  wait_until([this] { return model_.solve.phase() == Phase::stopped; });
  QObject::disconnect(stop_when_rough);
  outlast_the_pause();
  EXPECT_TRUE(figures().is_rough());
  const auto solver = model_.solve.solver();
  model_.solve_or_stop();
  wait_for_solve();
  EXPECT_EQ(model_.solve.solver(), solver);
}

TEST_F(TurnModels, AReportStartsNoSolveAndNoneReplacesIt) {
  model_.note_shown();
  paste_report();
  outlast_the_pause();
  EXPECT_FALSE(model_.solve.line());
  model_.solve_or_stop();
  wait_for_solve();
  EXPECT_EQ(figures().source, Source::report);
  EXPECT_NEAR(*figures().measured->mean()[holdem::Measure::ev], 15.78, 0.005);
}

TEST_F(TurnModels, WithAReportOpenAnOutdatedStrategyIsStillStale) {
  model_.note_shown();
  model_.strategy.view.set_watched(true);
  wait_for_solve();
  paste_report();
  EXPECT_FALSE(model_.strategy.view.is_stale());
  setting(holdem::SolveSetting::stack).type("50");
  outlast_the_pause();
  EXPECT_EQ(model_.strategy.view.status().kind, ui::Status::Kind::stopped);
  EXPECT_EQ(model_.strategy.view.answer()->request.spot.stack, 92.25);
  EXPECT_FALSE(model_.figures.is_stale());
}

TEST_F(TurnModels, AReportsBetsAreThoseOfWhoeverActsAtItsNode) {
  const std::string report = data_bytes("faults/pio-bet-call.csv");
  model_.report.paste(QString::fromStdString(report));
  settle_jobs(runner_);
  EXPECT_EQ(figures().whose(ui::Figure::average_bet), holdem::kOop);
  model_.report.paste(QString::fromStdString(replaced(report, "CALL 3c", "CALL 3c CHECK")));
  settle_jobs(runner_);
  EXPECT_EQ(figures().whose(ui::Figure::average_bet), holdem::kIp);
  EXPECT_EQ(holdem::next_to_act("check bet 20"), holdem::kOop);
}

TEST_F(TurnModels, OpeningAnotherStudyDropsTheFirstOnesFlop) {
  open_study("turns.study");
  model_.show_study_flop(model_.studies.study.flops().front()->table.flop);
  settle_jobs(runner_);
  EXPECT_EQ(figures().source, Source::study);
  open_study("reports.study");
  EXPECT_EQ(figures().source, Source::none);
}

TEST_F(TurnModels, AnEditOfAStudyFlopsSituationIsNotUndoneBySolving) {
  open_study("turns.study");
  model_.show_study_flop(model_.studies.study.flops().front()->table.flop);
  model_.take_study_situation();
  EXPECT_EQ(model_.source(), Source::study);
  setting(holdem::SolveSetting::pot).type("20");
  model_.solve_or_stop();
  EXPECT_EQ(model_.source(), Source::solver);
  EXPECT_EQ(model_.solve.setup().spot.pot, 20);
}

TEST_F(TurnModels, APasteWinsOverAFileThatIsStillBeingRead) {
  model_.report.open(QString::fromStdString(data_path("made-up-pio.csv")));
  paste_report();
  EXPECT_EQ(model_.report.report()->preview.format, holdem::ReportFormat::gto_plus);
}

TEST_F(TurnModels, PooledRowsExportWithTheirFactors) {
  open_study("turns.study");
  model_.studies.set_watched(true);
  settle_jobs(runner_);
  model_.studies.export_rows(QString::fromStdString(home_.path("rows.csv")),
                             [](const Result<void>& written) { good(written); });
  settle_jobs(runner_);
  const std::string rows = file_bytes(home_.path("rows.csv"));
  EXPECT_THAT(rows, testing::StartsWith("\xEF\xBB\xBF"
                                        "flop,card,value_equity,value_ev,value_cb_ave,delta_equity,"
                                        "delta_ev,delta_cb_ave,over,top,"));
  EXPECT_EQ(std::ranges::count(rows, '\n'), 1 + 2 * 49);
}

}  // namespace explorer::test
