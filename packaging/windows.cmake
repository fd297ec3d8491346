# A zip and an installer, with the DLLs that the programs need. The build tree gets those too, so that it runs.
set(dlls)
foreach(module IN ITEMS Core Gui Widgets Network)
  get_target_property(dll Qt6::${module} LOCATION)
  list(APPEND dlls ${dll})
endforeach()
foreach(name IN ITEMS zlib1 libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
                  OUTPUT_VARIABLE dll OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND dlls ${dll})
endforeach()

function(ship folder)
  file(COPY ${ARGN} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder})
  install(PROGRAMS ${ARGN} DESTINATION ${CMAKE_INSTALL_BINDIR}/${folder} COMPONENT programs)
endfunction()

ship(. ${dlls})
get_target_property(platform Qt6::QWindowsIntegrationPlugin LOCATION)
ship(platforms ${platform})
get_target_property(style Qt6::QWindowsVistaStylePlugin LOCATION)
ship(styles ${style})

foreach(program IN ITEMS tile13 tile13-gui)
  target_sources(${program} PRIVATE tile13.rc)
endforeach()

install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT programs)
install(DIRECTORY $ENV{TILE13_WINDOWS}/licences DESTINATION . COMPONENT programs)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME win64)
set(CPACK_PACKAGE_VENDOR tile13)
set(CPACK_PACKAGE_INSTALL_DIRECTORY tile13)
set(CPACK_PACKAGE_EXECUTABLES tile13-gui tile13)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_DEFINES "Target amd64-unicode") # The installer too is 64-bit.
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/tile13.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME bin/tile13-gui.exe)
