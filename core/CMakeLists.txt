# One static library per layer. Each names the layers that it may use; tests/CMakeLists.txt links it with those alone.

# Defines duelo_NAME from every source under DIRECTORY (default: NAME). USES lists the layers that it may include.
# COMPACT optimises it for size.
function(duelo_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer COMPACT DIRECTORY USES)
  if(NOT layer_DIRECTORY)
    set(layer_DIRECTORY ${name})
  endif()
  add_library(duelo_${name} STATIC)
  if(layer_COMPACT)
    duelo_sources(duelo_${name} compact ${layer_DIRECTORY})
  else()
    duelo_sources(duelo_${name} core ${layer_DIRECTORY})
  endif()
  list(TRANSFORM layer_USES PREPEND duelo_)
  target_link_libraries(duelo_${name} PUBLIC Qt6::Core ${layer_USES})
  set_property(GLOBAL APPEND PROPERTY DUELO_LAYERS ${name})
endfunction()

duelo_layer(model)
duelo_layer(files USES model)
duelo_layer(content USES model)
duelo_layer(match COMPACT USES content)
duelo_layer(modes COMPACT USES match)
duelo_layer(live COMPACT USES match)
duelo_layer(bank USES content files)
duelo_layer(classroom USES modes live bank)
duelo_layer(render USES classroom)
duelo_layer(formats USES render)
duelo_layer(storage COMPACT USES formats)
duelo_layer(http DIRECTORY network/http)
duelo_layer(room DIRECTORY network/room USES http storage)
duelo_layer(arena_api DIRECTORY network/arena USES http storage)

# Runs moc on the headers that declare Q_OBJECT. AUTOMOC would scan every file of the layer.
function(duelo_moc target)
  qt_wrap_cpp(generated ${ARGN})
  target_sources(${target} PRIVATE ${generated})
endfunction()

# Picture reads the size of an image with QImageReader, which needs no display.
target_link_libraries(duelo_model PRIVATE Qt6::Gui)
set_source_files_properties(model/version.cpp PROPERTIES COMPILE_DEFINITIONS DUELO_VERSION="${PROJECT_VERSION}")

pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(duelo_files PRIVATE PkgConfig::LIBZIP)

# The static library is preferred, since a shared one would be loaded at every start.
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY NAMES libsodium.a sodium libsodium REQUIRED)
target_include_directories(duelo_formats SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
target_link_libraries(duelo_formats PRIVATE ${SODIUM_LIBRARY})
if(SODIUM_LIBRARY MATCHES "libsodium\\.a$")
  set_source_files_properties(formats/lessons/teacher_key.cpp PROPERTIES COMPILE_DEFINITIONS SODIUM_STATIC)
endif()
set_source_files_properties(formats/lessons/teacher_key.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# QUndoStack is in Qt Gui.
duelo_moc(duelo_bank bank/editing/edit_session.h)
target_link_libraries(duelo_bank PUBLIC Qt6::Gui)

duelo_moc(duelo_storage storage/live/live_session.h storage/sql/write_queue.h)
target_link_libraries(duelo_storage PUBLIC Qt6::Sql Threads::Threads)
# On Linux libzip loads libcrypto anyway, while Qt Network would add libraries to every start.
pkg_check_modules(LIBCRYPTO QUIET IMPORTED_TARGET libcrypto)
set_source_files_properties(storage/lock/pbkdf2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
if(LIBCRYPTO_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  set_source_files_properties(storage/lock/pbkdf2.cpp PROPERTIES COMPILE_DEFINITIONS DUELO_LIBCRYPTO)
  target_link_libraries(duelo_storage PRIVATE PkgConfig::LIBCRYPTO)
else()
  target_link_libraries(duelo_storage INTERFACE $<LINK_ONLY:Qt6::Network>)
endif()

# Boost.Beast is header-only, and only http_server.cpp includes it.
find_path(BEAST_INCLUDE_DIR boost/beast/version.hpp REQUIRED)
target_include_directories(duelo_http SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})
target_link_libraries(duelo_http PUBLIC Threads::Threads)
set_source_files_properties(network/http/http_server.cpp network/http/network_interfaces.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Beast takes twice as long to compile at -O2, and most of a request's time is spent in the kernel.
  set_source_files_properties(network/http/http_server.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "$<IF:$<CONFIG:Debug>,-g1,-O1>")
endif()
if(WIN32)
  target_link_libraries(duelo_http PRIVATE ws2_32 mswsock iphlpapi)
endif()

set_target_properties(duelo_room PROPERTIES AUTOMOC ON)
target_link_libraries(duelo_room PRIVATE duelo_page)

qt_add_resources(duelo_arena_api server PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-zstd
                 FILES ${PROJECT_SOURCE_DIR}/resources/server/openapi.json)
