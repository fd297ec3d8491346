file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(tile13 ${sources})
target_link_libraries(tile13 PRIVATE tile13::core CLI11::CLI11)
target_precompile_headers(tile13 PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)

add_executable(tile13-gui WIN32 gui/main.cpp)
target_link_libraries(tile13-gui PRIVATE tile13_preview)

install(TARGETS tile13 tile13-gui COMPONENT programs)
add_subdirectory(dos)
if(TARGET tile13_player)
  add_dependencies(tile13 tile13_player)
endif()
