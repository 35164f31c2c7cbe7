add_subdirectory(game)
add_subdirectory(cli)
add_subdirectory(sound)
