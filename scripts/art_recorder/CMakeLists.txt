# A project of its own, since a build for another system must still make this program for the machine that builds.
cmake_minimum_required(VERSION 4.4)
project(art_recorder LANGUAGES CXX)

find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)
add_executable(record-art main.cpp)
set_target_properties(record-art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(record-art PRIVATE Qt6::Svg)
