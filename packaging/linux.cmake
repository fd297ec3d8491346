# A .deb and a tarball.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES tile13.desktop DESTINATION ${data}/applications COMPONENT programs)
install(FILES tile13-mime.xml DESTINATION ${data}/mime/packages RENAME tile13.xml COMPONENT programs)
install(FILES ../resources/icons/tile13.png DESTINATION ${data}/icons/hicolor/128x128/apps COMPONENT programs)
install(FILES tile13.bash DESTINATION ${data}/bash-completion/completions RENAME tile13 COMPONENT programs)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT programs)
install(FILES tile13.lintian DESTINATION ${data}/lintian/overrides RENAME tile13 COMPONENT programs)

# Debian wants these compressed, and without a time stamp.
function(install_compressed source folder name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz
                  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder} COMPONENT programs)
endfunction()
install_compressed(tile13.1 ${CMAKE_INSTALL_MANDIR}/man1 tile13.1)
install_compressed(tile13-gui.1 ${CMAKE_INSTALL_MANDIR}/man1 tile13-gui.1)
install_compressed(../CHANGELOG.md ${CMAKE_INSTALL_DOCDIR} changelog)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The tile13 contributors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A companion to the Tiled map editor for DOS games in VGA mode 13h.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugin at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "tiled, dosbox | dosbox-staging | dosbox-x")
