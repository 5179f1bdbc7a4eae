# The man page, the completions and docs/settings.md, from the tables of commands and settings.

file(GLOB REFERENCE_SOURCES CONFIGURE_DEPENDS src/cli/reference/*.c)
add_executable(write-reference ${REFERENCE_SOURCES})
target_link_libraries(write-reference PRIVATE command_line)
set(REFERENCE ${PROJECT_BINARY_DIR}/reference)
set_target_properties(write-reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${REFERENCE})

set(REFERENCE_FILES settings.md mazebook.1 mazebook.bash _mazebook mazebook.fish)
list(TRANSFORM REFERENCE_FILES PREPEND ${REFERENCE}/)
# Completion offers the names of shapes, templates and languages, which are data.
file(GLOB_RECURSE TEMPLATE_FILES CONFIGURE_DEPENDS templates/*.ini)
add_custom_command(OUTPUT ${REFERENCE_FILES} COMMAND write-reference ${REFERENCE}
                   DEPENDS write-reference library ${TEMPLATE_FILES} VERBATIM)
add_custom_target(reference-files ALL DEPENDS ${REFERENCE_FILES})

add_custom_target(settings-page VERBATIM COMMAND ${CMAKE_COMMAND} -E copy ${REFERENCE}/settings.md
                                                 ${PROJECT_SOURCE_DIR}/docs)
add_dependencies(settings-page reference-files)
