tile13_module(base LINKS Qt6::Core fmt::fmt tl::expected)
tile13_module(image USES base PRIVATE_LINKS PNG::PNG GIF::GIF deflate::deflate)
tile13_module(tiled USES image PRIVATE_LINKS zstd::zstd)
tile13_module(engine USES tiled)
tile13_module(output USES base)
tile13_module(project USES engine output)
tile13_module(level USES project)
add_subdirectory(runtime)
tile13_module(targets USES level runtime)
tile13_module(pipeline USES targets)
tile13_module(view USES pipeline)
tile13_module(rip USES level)

# These three are compiled in from their headers: each shared library adds to the start of every command.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(tile13_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_include_directories(tile13_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_include_directories(tile13_project SYSTEM PRIVATE ${TOML_INCLUDE_DIR})

add_library(tile13_core INTERFACE)
add_library(tile13::core ALIAS tile13_core)
set_target_properties(tile13_core PROPERTIES EXPORT_NAME core)
target_link_libraries(tile13_core INTERFACE tile13_view tile13_rip)

install(TARGETS tile13_core EXPORT tile13 COMPONENT development)

# The public headers: what docs/architecture.md names, and what those include.
foreach(header IN ITEMS
    engine/draw engine/limits engine/load image/palette image/png pipeline/export
    base/files base/game base/geometry base/inputs base/lists base/problem base/problem_kind base/problem_table
    base/raster base/text engine/dialect engine/tile_map image/colour image/colour_cycle image/image output/write_mode pipeline/report project/selection
    tiled/element tiled/gid)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tile13/core/${folder} COMPONENT development)
endforeach()
