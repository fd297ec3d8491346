# Installs the build, and then uses only the installation: exports its sample, builds its examples against its
# CMake package, and expects them to make what `tile13 render` and `tile13 export` do.
set(work ${BUILD}/installation-test)
file(REMOVE_RECURSE ${work})
macro(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET)
endmacro()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix)
foreach(example IN ITEMS example export-example)
  run(${CMAKE_COMMAND} -S ${work}/prefix/share/doc/tile13/docs/${example} -B ${work}/${example} -G ${GENERATOR}
      -DCMAKE_PREFIX_PATH=${work}/prefix -DCMAKE_CXX_COMPILER=${COMPILER})
  run(${CMAKE_COMMAND} --build ${work}/${example})
endforeach()

set(sample ${work}/prefix/share/tile13/sample/ridge.tmx)
run(${work}/prefix/bin/tile13 export ${sample} -o ${work}/dos)
run(${work}/prefix/bin/tile13 render ${sample} -o ${work}/expected.png)
run(${work}/example/first_screen ${work}/dos/RIDGE.TMX ${work}/dos/RIDGE.PAL ${work}/drawn.png)
# Only `render` signs its pictures, in a chunk before the last.
file(SIZE ${work}/drawn.png size)
math(EXPR size "${size} - 12")
file(READ ${work}/drawn.png drawn LIMIT ${size} HEX)
file(READ ${work}/expected.png expected LIMIT ${size} HEX)
if(NOT drawn STREQUAL expected)
  message(FATAL_ERROR "The example draws another picture than tile13 render")
endif()

run(${work}/prefix/bin/tile13 export ${sample} -o ${work}/command --target t13)
run(${work}/export-example/export_game ${work}/prefix/share/tile13/sample/lantern.tiled-project ${work}/library)
run(${CMAKE_COMMAND} -E compare_files ${work}/command/RIDGE.T13 ${work}/library/RIDGE.T13)
file(REMOVE_RECURSE ${work})
