# The kit is what a user builds DOS programs with: the runtime, pc/, build-com, and two programs to start from.
set(kit ${PROJECT_BINARY_DIR}/share/tile13/runtime)
set(runtime ${PROJECT_SOURCE_DIR}/core/runtime)

# Copies the files that match under FROM to the kit's folder TO.
function(add_to_kit from to)
  list(TRANSFORM ARGN PREPEND ${from}/)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${from} ${ARGN})
  foreach(file IN LISTS files)
    cmake_path(APPEND kit ${to} ${file} OUTPUT_VARIABLE copy)
    cmake_path(NORMAL_PATH copy)
    add_custom_command(OUTPUT ${copy} DEPENDS ${from}/${file} COMMENT "" VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E copy ${from}/${file} ${copy})
    list(APPEND kit_files ${copy})
  endforeach()
  set(kit_files ${kit_files} PARENT_SCOPE)
endfunction()

add_to_kit(${runtime} . *.c *.h platform/*)
add_to_kit(${CMAKE_CURRENT_SOURCE_DIR} . build-com pc/*)
add_to_kit(${CMAKE_CURRENT_SOURCE_DIR} player *.cpp *.h)
add_to_kit(${PROJECT_SOURCE_DIR}/docs/dos-example example *.cpp)
add_custom_target(tile13_dos_kit ALL DEPENDS ${kit_files})
install(DIRECTORY ${kit} DESTINATION ${CMAKE_INSTALL_DATADIR}/tile13 USE_SOURCE_PERMISSIONS COMPONENT programs)

find_program(TILE13_DOS_CXX NAMES x86_64-linux-gnu-g++ i686-linux-gnu-g++ g++ DOC "A g++ that takes -m16")
find_program(TILE13_DOS_LD NAMES x86_64-linux-gnu-ld.bfd i686-linux-gnu-ld.bfd ld.bfd ld DOC "GNU ld for x86")
execute_process(COMMAND ${TILE13_DOS_CXX} -m16 -mpreferred-stack-boundary=2 -fsyntax-only -x c++ /dev/null
                RESULT_VARIABLE compiler_refuses OUTPUT_QUIET ERROR_QUIET)
execute_process(COMMAND ${TILE13_DOS_LD} -m elf_i386 -V RESULT_VARIABLE linker_refuses OUTPUT_QUIET ERROR_QUIET)
if(NOT CMAKE_HOST_UNIX OR compiler_refuses OR linker_refuses)
  message(STATUS "There is no g++ and ld for x86, so PLAY.COM will not be built")
  return()
endif()

# Makes OUTPUT of the sources in the kit's FOLDER. It goes through build-com, so none of the host's options reach it.
function(add_dos_program target output folder)
  set(sources ${kit_files})
  list(FILTER sources INCLUDE REGEX "/runtime/${folder}/[^/]*\\.cpp$")
  cmake_path(GET output PARENT_PATH destination)
  add_custom_command(OUTPUT ${output} DEPENDS ${kit_files} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${destination}
    COMMAND ${CMAKE_COMMAND} -E env T13_CXX=${TILE13_DOS_CXX} T13_LD=${TILE13_DOS_LD}
            "T13_FLAGS=-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${TILE13_WARNINGS_AS_ERRORS}>:-Werror>"
            sh ${kit}/build-com ${output} ${sources})
  add_custom_target(${target} ALL DEPENDS ${output})
  add_dependencies(${target} tile13_dos_kit)
endfunction()

add_dos_program(tile13_player ${PROJECT_BINARY_DIR}/share/tile13/dos/PLAY.COM player)
add_dos_program(tile13_dos_example ${CMAKE_CURRENT_BINARY_DIR}/SCROLL.COM example)
install(FILES ${PROJECT_BINARY_DIR}/share/tile13/dos/PLAY.COM DESTINATION ${CMAKE_INSTALL_DATADIR}/tile13/dos
        COMPONENT programs)

# Never built: it puts the DOS sources in the compilation database, for editors and clang-tidy.
file(GLOB sources CONFIGURE_DEPENDS *.cpp pc/*.cpp ${PROJECT_SOURCE_DIR}/docs/dos-example/*.cpp)
list(APPEND sources ${runtime}/platform/gcc16.c ${runtime}/platform/dos16.c)
add_library(tile13_dos_sources OBJECT EXCLUDE_FROM_ALL ${sources})
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
target_include_directories(tile13_dos_sources PRIVATE ${runtime} pc)
target_compile_definitions(tile13_dos_sources PRIVATE T13_GCC16)
target_compile_options(tile13_dos_sources PRIVATE -m16 -ffreestanding)
