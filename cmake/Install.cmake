# Every installed file finds the others by a relative path, so the tree can be moved as a whole.

file(RELATIVE_PATH LIBRARY_FROM_PROGRAM ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(mazebook PROPERTIES INSTALL_RPATH $ORIGIN/${LIBRARY_FROM_PROGRAM})
install(TARGETS mazebook library)
install(DIRECTORY include/mazebook TYPE INCLUDE)
install(DIRECTORY fonts templates DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebook)

file(RELATIVE_PATH HEADERS_FROM_LIBRARY ${CMAKE_INSTALL_FULL_LIBDIR}
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mazebook.pc.in mazebook.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazebook.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ${REFERENCE}/mazebook.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${REFERENCE}/mazebook.bash RENAME mazebook
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${REFERENCE}/mazebook.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh reads site-functions only under /usr/local, and vendor-completions only under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES ${REFERENCE}/_mazebook DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES art/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/art)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs samples TYPE DOC OPTIONAL PATTERN *.pdf EXCLUDE)
