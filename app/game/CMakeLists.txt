add_library(duelo_app STATIC)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
duelo_add_files(duelo_app ${sources})
duelo_use_pch(duelo_app widgets)
set_target_properties(duelo_app PROPERTIES AUTOMOC ON)
target_link_libraries(duelo_app PUBLIC duelo_ui duelo_room)

add_executable(duelo WIN32 MACOSX_BUNDLE main.cpp)
# On Windows, Qt's headers rename main() in this target alone.
if(NOT WIN32)
  duelo_use_pch(duelo widgets)
endif()
target_link_libraries(duelo PRIVATE duelo_app)
add_dependencies(duelo duelo-sound)

# Tells a program in the build tree where the source tree's perguntas.csv is. It is not installed.
file(GENERATE OUTPUT $<TARGET_FILE_DIR:duelo>/source-tree.txt CONTENT ${PROJECT_SOURCE_DIR})
