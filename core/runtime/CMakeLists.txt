# The runtime for the host. app/dos builds the same sources for DOS.
file(GLOB sources CONFIGURE_DEPENDS *.c)
file(GLOB headers CONFIGURE_DEPENDS *.h)
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/platform/host.c ${CMAKE_CURRENT_SOURCE_DIR}/platform/pixels.c)

add_library(tile13_runtime STATIC ${sources} ${headers})
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
set_target_properties(tile13_runtime PROPERTIES EXPORT_NAME runtime TILE13_MODULES runtime)
target_include_directories(tile13_runtime PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tile13>)
install(TARGETS tile13_runtime EXPORT tile13 COMPONENT development)

# Its users' compilers know only C89, so every build compiles it as that too.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/c89)
  list(TRANSFORM sources PREPEND "-xc;" OUTPUT_VARIABLE sources_as_c) # g++ forgets the language after each file.
  add_custom_command(OUTPUT c89/t13load.o WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/c89
    DEPENDS ${sources} ${headers} VERBATIM
    COMMENT "Compiling the runtime as C89"
    COMMAND ${CMAKE_CXX_COMPILER} -std=c89 -pedantic -Wall -Wextra -Wshadow -Wconversion
            "$<$<BOOL:${TILE13_WARNINGS_AS_ERRORS}>:-Werror>" -c ${sources_as_c} COMMAND_EXPAND_LISTS)
  add_custom_target(tile13_runtime_c89 ALL DEPENDS c89/t13load.o)
endif()
