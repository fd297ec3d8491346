install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT programs)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT programs)

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tile13)
write_basic_package_version_file(tile13-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT tile13 NAMESPACE tile13:: FILE tile13-targets.cmake DESTINATION ${package} COMPONENT development)
install(FILES tile13-config.cmake ../cmake/dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/tile13-config-version.cmake
        DESTINATION ${package} COMPONENT development)

if(MINGW AND CMAKE_CROSSCOMPILING)
  include(windows.cmake)
elseif(UNIX)
  include(linux.cmake)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} tile13 programs /)
set(CPACK_STRIP_FILES ON)
include(CPack)
