# Installs the pinned picture library into the build tree, and unpacks it beside the other data.

find_program(NPM npm REQUIRED)
pkg_check_modules(JSON REQUIRED IMPORTED_TARGET json-glib-1.0)
add_executable(unpack_art art/unpack.c)
target_compile_options(unpack_art PRIVATE ${STRICT_WARNINGS})
target_link_libraries(unpack_art PRIVATE PkgConfig::JSON)
set_target_properties(unpack_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/art)

set(PICTURES ${BUILT_DATA}/pictures)
set(ART_MANIFEST ${PROJECT_SOURCE_DIR}/art/package.json ${PROJECT_SOURCE_DIR}/art/package-lock.json)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/art)
add_custom_command(
  OUTPUT ${PICTURES}/index.txt
  COMMAND ${CMAKE_COMMAND} -E copy ${ART_MANIFEST} .
  COMMAND ${NPM} ci --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${PICTURES}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PICTURES}
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/art/LICENSE ${PICTURES}
  COMMAND unpack_art node_modules/@iconify-json/fluent-emoji-flat ${PICTURES}
  DEPENDS unpack_art ${ART_MANIFEST} art/LICENSE
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/art
  COMMENT "Installing the picture library")
add_custom_target(pictures DEPENDS ${PICTURES}/index.txt)
add_dependencies(internals pictures)
install(DIRECTORY ${PICTURES} DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebook)
