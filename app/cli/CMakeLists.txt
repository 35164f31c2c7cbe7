add_executable(duelo-cli)
duelo_sources(duelo-cli core .)
target_link_libraries(duelo-cli PRIVATE duelo_core duelo_print duelo_server)
