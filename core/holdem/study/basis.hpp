#pragma once

// A basis is the settings and units behind a flop's rows, as "name=value" lines. Rows are
// comparable only if their bases agree. A basis need not state the flop's moves, since many reports
// and all studies of release 1 do not, and it then agrees with any.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/holdem/reports/report.hpp"

namespace explorer::holdem {

std::string basis_of(const TurnTable& table, const FlopOrigin& origin, Player player);

// Empty if it has no such line.
std::string_view basis_value(std::string_view basis, const std::string& name);

// Whether flops of this basis may join a study that has those. One that mixes takes any of its own.
Result<void> check_basis(const std::vector<std::string>& known, const std::string& basis);

std::optional<Message> doubt_about_pooling(const std::set<std::string>& bases);

}  // namespace explorer::holdem
