# Everything that is compiled into the programs.

file(GLOB catalogues_pt_BR CONFIGURE_DEPENDS translations/*.ts)
set(catalogues_en ${CMAKE_CURRENT_SOURCE_DIR}/translations/english/plurals.ts)
foreach(language IN ITEMS pt_BR en)
  set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/duelo_${language}.qm)
  add_custom_command(OUTPUT ${catalogue} DEPENDS ${catalogues_${language}} VERBATIM
    COMMAND Qt6::lrelease -silent ${catalogues_${language}} -qm ${catalogue})
  set_source_files_properties(${catalogue} PROPERTIES QT_RESOURCE_ALIAS translations/duelo_${language}.qm)
  list(APPEND compiled ${catalogue})
endforeach()

set(bank ${PROJECT_SOURCE_DIR}/perguntas.csv)
set_source_files_properties(${bank} PROPERTIES QT_RESOURCE_ALIAS questions/perguntas.csv)
file(GLOB bank CONFIGURE_DEPENDS ${bank})
file(GLOB questions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} questions/*.csv questions/*.md)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(duelo_data STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(duelo_data PRIVATE Qt6::Core)
qt_add_resources(duelo_data data PREFIX / OPTIONS --no-compress FILES roster.json ${compiled} ${bank} ${questions})
target_link_libraries(duelo_model PUBLIC duelo_data)

# A static library NAME that carries the files matching the given patterns.
function(duelo_resources name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${name} PRIVATE Qt6::Core)
  qt_add_resources(${name} ${name} PREFIX / OPTIONS --no-compress FILES ${files})
endfunction()

duelo_resources(duelo_fonts fonts/*.ttf fonts/*.otf)
target_link_libraries(duelo_render PUBLIC duelo_fonts)
# A browser takes the drawings as they are.
duelo_resources(duelo_page room/*.html room/*.css room/*.js art/characters/*.svg art/scenes/landscape.svg art/logo.svg
                art/icon.svg art/symbols/right.svg art/symbols/wrong.svg art/symbols/clock.svg art/symbols/trophy.svg)
duelo_resources(duelo_tracks sound/*.mp3 sound/*.wav)
duelo_resources(duelo_art art/controls/*.png art/icons/icon-128.png)

# Each SVG file is carried as a recorded QPicture, so that the programs need only Qt Gui to draw it.
set(recorder_source ${PROJECT_SOURCE_DIR}/scripts/art_recorder)
if(CMAKE_CROSSCOMPILING)
  include(ExternalProject)
  set(recorder ${CMAKE_CURRENT_BINARY_DIR}/recorder/record-art)
  ExternalProject_Add(record-art SOURCE_DIR ${recorder_source} BINARY_DIR recorder INSTALL_COMMAND ""
                      BUILD_BYPRODUCTS ${recorder})
else()
  add_subdirectory(${recorder_source} recorder)
  set(recorder record-art)
endif()

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/*.svg)
list(TRANSFORM drawings REPLACE "\\.svg$" "" OUTPUT_VARIABLE names)
list(TRANSFORM names REPLACE "^.+$" "${CMAKE_CURRENT_BINARY_DIR}/\\0.picture" OUTPUT_VARIABLE recordings)
add_custom_command(OUTPUT ${recordings} DEPENDS ${drawings} ${recorder} COMMENT "Recording the art" VERBATIM
  COMMAND ${recorder} ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR} ${names})
qt_add_resources(duelo_art recordings PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --threshold 0 FILES ${recordings})
