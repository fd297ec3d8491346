# What the core library needs. The installed CMake package includes this file too.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(PNG REQUIRED)
# Its static library where there is one, since each shared library adds to the start of every command.
find_library(GIF_LIBRARY NAMES libgif.a gif)
find_package(GIF 5.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(library IN ITEMS libdeflate libzstd)
  pkg_check_modules(${library} REQUIRED QUIET IMPORTED_TARGET ${library})
endforeach()
