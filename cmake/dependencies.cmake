# What the core library needs. The installed CMake package includes this file too.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(PNG REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(library IN ITEMS libdeflate libzstd)
  pkg_check_modules(${library} REQUIRED QUIET IMPORTED_TARGET ${library})
endforeach()
