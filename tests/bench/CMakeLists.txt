# Benchmarks print figures and assert nothing on time. The target "bench" builds them all.
add_custom_target(bench)

function(duelo_bench source)
  cmake_path(GET source STEM target)
  add_executable(${target} EXCLUDE_FROM_ALL ${source})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${target} PRIVATE ${ARGN})
  add_dependencies(bench ${target})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
  duelo_bench(${source} duelo_test_support)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ui/*_bench.cpp)
foreach(source IN LISTS sources)
  duelo_bench(${source} duelo_ui_test_support duelo_sockets)
endforeach()
