# What every target of the project shares: warnings, ccache, precompiled headers, source lists.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
  # The sloppiness is what ccache asks for to cache units that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_INODECACHE=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_BUILD_TYPE STREQUAL Debug AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_link_options(-fuse-ld=mold)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Debian 12's libstdc++ is older than the compiler's. libgcc stays shared, since Qt's frames need the same unwinder.
  # Its symbols are not exported, or they would mix with those of the shared libstdc++ that Qt loads.
  add_link_options(-static-libstdc++ LINKER:--exclude-libs,ALL)
  # Smaller programs: unused functions are dropped, and relocations take 5% of the space.
  add_compile_options($<$<CONFIG:Release>:-ffunction-sections>)
  add_link_options("$<$<CONFIG:Release>:LINKER:--gc-sections,-z,pack-relative-relocs>")
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING)
if(WIN32)
  # Windows 10, and as few of its headers' macros as can be.
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MSVC)
  add_compile_options(/W3 /utf-8 $<$<BOOL:${DUELO_WERROR}>:/WX>)
else()
  # -fPIC everywhere lets libraries and programs share one precompiled header.
  add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wshadow=local -Wnon-virtual-dtor -Woverloaded-virtual
                      $<$<BOOL:${DUELO_WERROR}>:-Werror>)
  # No library replaces our functions, so they may still be inlined.
  add_compile_options($<$<CONFIG:Release>:-fno-semantic-interposition>)
  if(MINGW)
    # A folder compiled as one unit has more sections than a plain Windows object file can hold.
    add_compile_options(-Wa,-mbig-obj)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    add_compile_options(-Wno-unknown-warning-option -Wno-gnu-zero-variadic-macro-arguments)
  else()
    # GCC raises this one inside std::optional when it optimises.
    add_compile_options(-Wno-maybe-uninitialized)
  endif()
endif()

# The targets that use these precompiled headers are optimised for size, which saves memory and build time. Their code runs
# once per key press, or spends its time in Qt or SQLite.
set(DUELO_COMPACT_PCHS compact widgets)
function(duelo_optimize_like_pch target name)
  if(name IN_LIST DUELO_COMPACT_PCHS AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

# Builds scripts/cmake/NAME_pch.h once, against the given libraries, for the targets that name it in duelo_sources().
function(duelo_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}_pch.cpp CONTENT "")
  add_library(duelo_${name}_pch OBJECT ${PROJECT_BINARY_DIR}/${name}_pch.cpp)
  target_link_libraries(duelo_${name}_pch PRIVATE ${ARGN})
  duelo_optimize_like_pch(duelo_${name}_pch ${name})
  target_precompile_headers(duelo_${name}_pch PRIVATE ${PROJECT_SOURCE_DIR}/scripts/cmake/${name}_pch.h)
endfunction()

# Makes TARGET use the precompiled header NAME.
function(duelo_use_pch target name)
  duelo_optimize_like_pch(${target} ${name})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_precompile_headers(${target} REUSE_FROM duelo_${name}_pch)
  else()
    # Only GCC accepts a header that was precompiled with fewer definitions.
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/scripts/cmake/${name}_pch.h)
  endif()
endfunction()

# Adds every source under the given folders to TARGET. In a unity build each folder is one unit.
function(duelo_sources target pch)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    duelo_add_files(${target} ${sources})
  endforeach()
  duelo_use_pch(${target} ${pch})
endfunction()

# Adds the given files to TARGET, each in the unity group of its folder.
function(duelo_add_files target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${source})
  endforeach()
endfunction()
