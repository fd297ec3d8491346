tile13_module(base LINKS Qt6::Core fmt::fmt tl::expected PRIVATE_LINKS PkgConfig::libxxhash Threads::Threads)
tile13_module(image USES base PRIVATE_LINKS PNG::PNG PkgConfig::libdeflate PkgConfig::stb)
tile13_module(tiled USES image PRIVATE_LINKS PkgConfig::libdeflate PkgConfig::libzstd)
tile13_module(engine USES tiled)
tile13_module(export USES engine PRIVATE_LINKS tomlplusplus::tomlplusplus)
tile13_module(view USES export)
tile13_module(rip USES export)

add_library(tile13_core INTERFACE)
add_library(tile13::core ALIAS tile13_core)
set_target_properties(tile13_core PROPERTIES EXPORT_NAME core)
target_link_libraries(tile13_core INTERFACE tile13_view tile13_rip)

install(TARGETS tile13_core EXPORT tile13 COMPONENT development)
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tile13/core COMPONENT development
        FILES_MATCHING PATTERN "*.h")
