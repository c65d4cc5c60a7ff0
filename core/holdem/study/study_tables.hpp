#pragma once

// What a study's tables hold. All of these throw DatabaseFailure.

#include "core/holdem/study/database.hpp"
#include "core/holdem/study/study.hpp"

namespace explorer::holdem {

inline constexpr int kStudyApplicationId = 0x53584554;  // "SXET"

void create_tables(const Database& database);

std::optional<std::string> load_settings(const Database& database);
void store_settings(const Database& database, const std::string& settings);

StudyContents load_contents(const Database& database);
std::optional<TurnTable> load_finished(const Database& database, const Flop& flop);
std::vector<std::string> load_bases(const Database& database);

void store_waiting(const Database& database, const FlopList& flops);
void store_finished(const Database& database, const StudyFlop& flop);

}  // namespace explorer::holdem
