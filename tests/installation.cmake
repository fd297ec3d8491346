# Installs the build, and then uses only the installation: exports its sample, builds its example against its
# CMake package, and expects the example to draw what `tile13 render` does.
set(work ${BUILD}/installation-test)
file(REMOVE_RECURSE ${work})
macro(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET)
endmacro()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${work}/prefix/share/doc/tile13/docs/example -B ${work}/example -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${work}/prefix -DCMAKE_CXX_COMPILER=${COMPILER})
run(${CMAKE_COMMAND} --build ${work}/example)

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
file(REMOVE_RECURSE ${work})
