add_library(duelo_ui STATIC)
duelo_sources(duelo_ui widgets .)
# The static library, where there is one, adds nothing to load at every start.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)
target_include_directories(duelo_ui SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(duelo_ui PRIVATE ${QRCODEGEN_LIBRARY})
set_target_properties(duelo_ui PROPERTIES AUTOMOC ON)
target_link_libraries(duelo_ui PUBLIC duelo_storage Qt6::Widgets PRIVATE duelo_art)
