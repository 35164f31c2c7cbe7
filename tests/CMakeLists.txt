find_package(Qt6 REQUIRED COMPONENTS Network Test)

duelo_precompile(test Qt6::Test Qt6::Gui)

# One CTest test from one file NAME_test.cpp, named for its path: core/match/deck_test.cpp is core.match.deck,
# built by the target deck_test.
function(duelo_test source pch)
  cmake_path(GET source STEM target)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${source})
  string(REGEX REPLACE "_test\\.cpp$" "" name ${name})
  string(REPLACE / . name ${name})
  # AUTOMOC would compile a second, empty unit for each test.
  set(generated ${PROJECT_BINARY_DIR}/tests/moc_autogen)
  file(MAKE_DIRECTORY ${generated})
  add_custom_command(OUTPUT ${generated}/${target}.moc DEPENDS ${source} VERBATIM
                     COMMAND Qt6::moc -i ${source} -o ${generated}/${target}.moc)
  add_executable(${target} ${source} ${generated}/${target}.moc)
  target_include_directories(${target} PRIVATE ${generated})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${target} PRIVATE ${ARGN})
  duelo_use_pch(${target} ${pch})
  add_test(NAME ${name} COMMAND ${target})
  # No test may see the user's folders, display or sound server.
  set(home ${PROJECT_BINARY_DIR}/tests/home)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;HOME=${home};XDG_DATA_HOME=${home}/data;XDG_CONFIG_HOME=${home}/config;XDG_CACHE_HOME=${home}/cache;PULSE_SERVER=unix:${home}/none;LC_ALL=C.UTF-8;RC_PARAMS=seed=1")
endfunction()

# Optimising the tests' own code costs more time than it saves.
if(NOT MSVC)
  target_compile_options(duelo_test_pch PRIVATE -O0)
endif()

add_library(duelo_test_support STATIC)
duelo_sources(duelo_test_support test support)
target_link_libraries(duelo_test_support PUBLIC duelo_storage Qt6::Test)
# Debian has no RapidCheck for Windows, so there the two tests that use it are left out.
if(NOT WIN32)
  find_package(rapidcheck REQUIRED)
  target_link_libraries(duelo_test_support PUBLIC rapidcheck)
endif()
target_compile_options(duelo_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "DUELO_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";DUELO_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/core/network/")
foreach(source IN LISTS sources)
  duelo_test(${source} test duelo_test_support)
endforeach()

# On Windows, tests/release plays the real programs in place of the tests below.
if(WIN32)
  return()
endif()

# Links all of each layer with only the layers that it declares, so that a call into any other fails the build.
file(CONFIGURE OUTPUT layer_main.cpp CONTENT "int main() {}\n")
add_library(duelo_layer_main OBJECT ${CMAKE_CURRENT_BINARY_DIR}/layer_main.cpp)
get_property(layers GLOBAL PROPERTY DUELO_LAYERS)
foreach(layer IN LISTS layers)
  add_executable(link_${layer})
  target_link_libraries(link_${layer} PRIVATE duelo_layer_main $<LINK_LIBRARY:WHOLE_ARCHIVE,duelo_${layer}>)
  target_link_options(link_${layer} PRIVATE LINKER:--no-gc-sections)
  set_target_properties(link_${layer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()

duelo_precompile(ui_test Qt6::Test Qt6::Widgets)
add_library(duelo_ui_test_support STATIC)
duelo_sources(duelo_ui_test_support ui_test ui/support)
target_link_libraries(duelo_ui_test_support PUBLIC duelo_test_support duelo_app)
if(NOT MSVC)
  target_compile_options(duelo_ui_test_pch PRIVATE -O0)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ui/*_test.cpp)
foreach(source IN LISTS sources)
  duelo_test(${source} ui_test duelo_ui_test_support)
endforeach()

# The longest test starts first, so that the others run beside it.
set_tests_properties(ui.walk PROPERTIES COST 1000 TIMEOUT 1200)

# Qt Network without its definitions, which would spoil the precompiled header: include <QtNetwork/...>.
add_library(duelo_sockets INTERFACE)
target_link_libraries(duelo_sockets INTERFACE $<LINK_ONLY:Qt6::Network>)

file(GLOB sources CONFIGURE_DEPENDS core/network/*_test.cpp)
foreach(source IN LISTS sources)
  duelo_test(${source} test duelo_test_support duelo_room duelo_sockets)
endforeach()

# These start the real programs.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS e2e/*_test.cpp)
foreach(source IN LISTS sources)
  duelo_test(${source} test duelo_test_support duelo_sockets)
  cmake_path(GET source STEM target)
  add_dependencies(${target} duelo-cli)
endforeach()

find_program(DPKG_PROGRAM dpkg)
if(DPKG_PROGRAM)
  add_test(NAME e2e.debian_upgrade COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/debian_upgrade_test.sh ${PROJECT_BINARY_DIR}/debian)
endif()

add_dependencies(real_window_test duelo)
add_dependencies(browser_test duelo)

add_subdirectory(bench)
