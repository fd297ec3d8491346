# What the core library needs. The installed CMake package includes this file too.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(PNG REQUIRED)
# Its static library where there is one, since each shared library adds to the start of every command.
find_library(GIF_LIBRARY NAMES libgif.a gif)
find_package(GIF 5.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

# tile13_find_library(NAME HEADER) makes the target NAME::NAME, for libraries that may come without a CMake package.
function(tile13_find_library name header)
  if(NOT TARGET ${name}::${name})
    find_library(${name}_LIBRARY ${name} REQUIRED)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                                      INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
  endif()
endfunction()
tile13_find_library(deflate libdeflate.h)
tile13_find_library(zstd zstd.h)
