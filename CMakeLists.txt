cmake_minimum_required(VERSION 4.4)
project(duelo VERSION 1.1.0 DESCRIPTION "A quiz duel on object-oriented programming" LANGUAGES CXX)

# The newest MinGW cross compiler is GCC 15, so the code uses only the C++23 features that both versions have.
if(MINGW)
  set(minimum_gcc 15.2)
else()
  set(minimum_gcc 16)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_gcc)
  message(FATAL_ERROR "GCC ${minimum_gcc} or later is required, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Set CXX to a newer compiler and delete ${PROJECT_BINARY_DIR}. See docs/install.md.")
endif()

option(DUELO_TESTS "Build the tests and benchmarks" OFF)
option(DUELO_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc reads only sources, so it need not wait for the libraries.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(scripts/cmake/targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Network Multimedia LinguistTools)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

duelo_precompile(core Qt6::Core)
duelo_precompile(compact Qt6::Core)
duelo_precompile(widgets Qt6::Widgets)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
include(scripts/cmake/install.cmake)

if(DUELO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
