cmake_minimum_required(VERSION 3.20)
project(mazebook VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Print-ready maze books and worksheets, with their answer keys")

option(BUILD_TESTING "Build the tests, which need cmocka and poppler" ON)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Fused multiplies round differently, and a seed must give the same maze on every machine.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-math-errno)
set(STRICT_WARNINGS -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2)

set(SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
if(SANITIZE)
  add_compile_options(-Og -g1 -fsanitize=${SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(GIO REQUIRED IMPORTED_TARGET gio-2.0)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET cairo pangocairo pangoft2 fontconfig
                  json-glib-1.0 librsvg-2.0 gdk-pixbuf-2.0 libpng libdeflate libqpdf
                  lcms2 libexif libjpeg libxml-2.0)
# qpdf 12.3 and later ask for a C++ standard, which a C compiler refuses.
set_property(TARGET PkgConfig::LIBRARIES PROPERTY INTERFACE_COMPILE_OPTIONS "")
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZINT_LIBRARY zint REQUIRED)

# The build tree has the installed layout, so the library finds its data in one way only.
file(RELATIVE_PATH LIBRARY_FOLDER ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH DATA_FROM_LIBRARY ${CMAKE_INSTALL_FULL_LIBDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/mazebook)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${LIBRARY_FOLDER})
get_filename_component(BUILT_DATA ${DATA_FROM_LIBRARY} ABSOLUTE BASE_DIR
                       ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
file(MAKE_DIRECTORY ${BUILT_DATA})
foreach(folder fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${BUILT_DATA}/${folder} SYMBOLIC)
endforeach()

file(GLOB_RECURSE LIBRARY_SOURCES CONFIGURE_DEPENDS src/*.c)
list(FILTER LIBRARY_SOURCES EXCLUDE REGEX "/src/cli/")

# Tests link this, to reach what the shared library hides.
add_library(internals STATIC ${LIBRARY_SOURCES})
target_include_directories(internals PUBLIC include src)
target_compile_options(internals PRIVATE ${STRICT_WARNINGS})
target_compile_definitions(internals PRIVATE DATA_FROM_LIBRARY="${DATA_FROM_LIBRARY}"
                                             MAZEBOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(internals PUBLIC PkgConfig::LIBRARIES PkgConfig::GIO ${CSV_LIBRARY}
                                       ${ZINT_LIBRARY} Threads::Threads m ${CMAKE_DL_LIBS})

add_library(library SHARED $<TARGET_OBJECTS:internals>)
target_include_directories(library PUBLIC include)
target_link_libraries(library PUBLIC PkgConfig::GIO PRIVATE internals)
set_target_properties(library PROPERTIES OUTPUT_NAME mazebook VERSION ${PROJECT_VERSION}
                                         SOVERSION 0)

file(GLOB COMMAND_LINE_SOURCES CONFIGURE_DEPENDS src/cli/*.c src/cli/commands/*.c)
list(FILTER COMMAND_LINE_SOURCES EXCLUDE REGEX "/main.c$")
add_library(command_line STATIC ${COMMAND_LINE_SOURCES})
target_include_directories(command_line PUBLIC src)
target_compile_options(command_line PUBLIC ${STRICT_WARNINGS})
target_link_libraries(command_line PUBLIC library)

add_executable(mazebook src/cli/main.c)
target_link_libraries(mazebook PRIVATE command_line)

include(cmake/Art.cmake)
include(cmake/Reference.cmake)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
