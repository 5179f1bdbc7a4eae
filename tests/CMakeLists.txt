pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka poppler-glib)

# Beside the library, where its code looks for the fonts and templates.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

file(GLOB SUPPORT_SOURCES CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${SUPPORT_SOURCES})
target_include_directories(test_support PUBLIC .)
target_compile_options(test_support PUBLIC -Wno-unused-parameter)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               PROGRAM="${PROJECT_BINARY_DIR}/bin/mazebook")
target_link_libraries(test_support PUBLIC internals PkgConfig::TEST_LIBRARIES)

file(GLOB TEST_SOURCES CONFIGURE_DEPENDS */test_*.c)
foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  add_dependencies(${name} mazebook)
endforeach()

foreach(example birthday one_page)
  add_executable(${example} ${PROJECT_SOURCE_DIR}/examples/${example}.c)
  target_compile_options(${example} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(${example} PRIVATE library)
  add_test(NAME example_${example} COMMAND ${example})
endforeach()

if(SANITIZE MATCHES address)
  get_directory_property(ALL_TESTS TESTS)
  # GLib's own allocator would hide lost objects from LeakSanitizer.
  set_property(TEST ${ALL_TESTS} APPEND PROPERTY ENVIRONMENT G_SLICE=always-malloc
               LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)
endif()

# Every build compiles the fuzz targets, so that they keep up. scripts/fuzz links them too.
file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source ${FUZZ_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  if(SANITIZE MATCHES fuzzer)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_compile_options(${name} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(${name} PRIVATE internals)
endforeach()
