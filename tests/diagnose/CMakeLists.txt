target_sources(gridfate_program_tests PRIVATE check_test.cpp diagnose_test.cpp)
target_compile_definitions(gridfate_program_tests PRIVATE
  GRIDFATE_PROGRAM_PATH="$<TARGET_FILE:gridfate_program>"
  GRIDFATE_SOLVERS="${CMAKE_CURRENT_SOURCE_DIR}/solvers"
  GRIDFATE_REJECTED_PAGE="${PROJECT_SOURCE_DIR}/docs/rejected.md")
