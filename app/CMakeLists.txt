add_executable(tile13 cli/command_line.cpp cli/commands.cpp cli/console.cpp cli/main.cpp)
target_link_libraries(tile13 PRIVATE tile13::core CLI11::CLI11)

install(TARGETS tile13 COMPONENT programs)
