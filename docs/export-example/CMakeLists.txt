cmake_minimum_required(VERSION 3.22)
project(export_game LANGUAGES CXX)

find_package(tile13 REQUIRED)
add_executable(export_game export_game.cpp)
target_link_libraries(export_game PRIVATE tile13::core)
