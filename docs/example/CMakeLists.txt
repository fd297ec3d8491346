cmake_minimum_required(VERSION 3.22)
project(first_screen LANGUAGES CXX)

find_package(tile13 REQUIRED)
add_executable(first_screen first_screen.cpp)
target_link_libraries(first_screen PRIVATE tile13::core)
