add_executable(tile13 cli/command_line.cpp cli/commands.cpp cli/console.cpp cli/main.cpp)
target_link_libraries(tile13 PRIVATE tile13::core CLI11::CLI11)

add_executable(tile13-gui WIN32 gui/main.cpp)
target_link_libraries(tile13-gui PRIVATE tile13_preview)

install(TARGETS tile13 tile13-gui COMPONENT programs)
