# The programs find their resources at ../share/tile13, in the build tree as in an installation.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* sample/* tiled/*)
foreach(file IN LISTS files)
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/tile13/${file} COPYONLY)
endforeach()
install(DIRECTORY icons sample tiled DESTINATION share/tile13 COMPONENT programs)
