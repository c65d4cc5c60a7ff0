include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Iconv)
find_dependency(SQLite3)
find_dependency(TBB)
find_dependency(tl-expected)

include("${CMAKE_CURRENT_LIST_DIR}/StrategyExplorerTargets.cmake")
