add_compile_definitions(TILE13_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Aggregates here have defaults, and designated initialisers leave them out on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${TILE13_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
if(TILE13_SANITIZE)
  add_compile_options(-fsanitize=${TILE13_SANITIZE} -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TILE13_SANITIZE})
endif()
if(TILE13_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# tile13_module(NAME [USES module...] [LINKS library...] [PRIVATE_LINKS library...])
#
# Makes a library of the sources in core/NAME. All modules share one include root, so the build also checks
# that each includes only itself and those that it uses, directly or not.
function(tile13_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;LINKS;PRIVATE_LINKS")
  set(target tile13_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tile13>)
  target_link_libraries(${target} PUBLIC ${ARG_LINKS} PRIVATE ${ARG_PRIVATE_LINKS})
  if(name STREQUAL base)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)
  else()
    target_precompile_headers(${target} REUSE_FROM tile13_base)
  endif()

  set(allowed ${name})
  foreach(used IN LISTS ARG_USES)
    target_link_libraries(${target} PUBLIC tile13_${used})
    get_target_property(inherited tile13_${used} TILE13_MODULES)
    list(APPEND allowed ${inherited})
  endforeach()
  set_target_properties(${target} PROPERTIES TILE13_MODULES "${allowed}")
  list(JOIN allowed "," allowed)
  add_custom_command(TARGET ${target} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed}
            -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  install(TARGETS ${target} EXPORT tile13 COMPONENT development)
endfunction()
