find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp core/*.cpp preview/*.cpp support/*.cpp)
add_executable(tile13_tests ${sources})
add_dependencies(tile13_tests tile13 tile13-gui)
target_link_libraries(tile13_tests PRIVATE tile13_preview GTest::gmock Qt6::Test zstd::zstd deflate::deflate)
if(MINGW AND CMAKE_CROSSCOMPILING)
  set(wine_drive Z:)
endif()
target_compile_definitions(tile13_tests PRIVATE TILE13_SOURCE_DIR="${wine_drive}${PROJECT_SOURCE_DIR}")
target_precompile_headers(tile13_tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h <QImage> <gmock/gmock.h>)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Optimising the tests themselves takes far longer than it saves.
  target_compile_options(tile13_tests PRIVATE -O0)
endif()
gtest_discover_tests(tile13_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

add_test(NAME Viewport.AtAFractionalScale COMMAND tile13_tests --gtest_filter=Viewport.*)
set_tests_properties(Viewport.AtAFractionalScale PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.25)

if(NOT TILE13_SANITIZE)
  add_test(NAME Installation.BuildsAndRunsTheLibraryExample
           COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                   -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/installation.cmake)
endif()

# Never built: it puts the examples in the compilation database, for editors and clang-tidy.
add_library(tile13_examples OBJECT EXCLUDE_FROM_ALL ../docs/example/first_screen.cpp ../docs/export-example/export_game.cpp)
target_link_libraries(tile13_examples PRIVATE tile13::core)

add_subdirectory(runtime)

if(TILE13_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_executable(tile13_benchmarks benchmarks/library.cpp benchmarks/window.cpp)
  target_link_libraries(tile13_benchmarks PRIVATE tile13_preview benchmark::benchmark)
  add_executable(tile13_first_picture benchmarks/first_picture.cpp)
  target_link_libraries(tile13_first_picture PRIVATE tile13_preview)
endif()

if(TILE13_FUZZERS)
  foreach(reader IN ITEMS manifest map palette pcx picture project t13)
    add_executable(fuzz_${reader} fuzz/${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE tile13::core)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()

if(MINGW)
  get_target_property(dll Qt6::Test LOCATION)
  get_target_property(platform Qt6::QOffscreenIntegrationPlugin LOCATION)
  get_target_property(jpeg Qt6::QJpegPlugin LOCATION)
  file(COPY ${jpeg} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/imageformats)
  file(COPY ${dll} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  file(COPY ${platform} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/platforms)
endif()
