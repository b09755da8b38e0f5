# The program finds its rules, mods and client beside itself, so they share one folder, and bin/ has
# a link to it. The link is relative, so an installation can be moved.
set(home lib/limes)
install(TARGETS limes DESTINATION ${home})
install(DIRECTORY rules examples/mods DESTINATION ${home})
install(DIRECTORY ${PROJECT_BINARY_DIR}/client DESTINATION ${home} PATTERN *.map EXCLUDE)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
file(CREATE_LINK ../${home}/limes ${PROJECT_BINARY_DIR}/packaging/limes SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/packaging/limes DESTINATION bin)

install(FILES packaging/limes.desktop DESTINATION share/applications)
install(FILES packaging/limes.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/limes.6 DESTINATION share/man/man6)
install(FILES README.md CREDITS.md LICENSE DESTINATION share/doc/limes)
install(DIRECTORY docs DESTINATION share/doc/limes)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Limes project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "strategy game of empire, city and siege")
set(CPACK_PACKAGE_DESCRIPTION
  "Rule an empire whose borders move with culture, build its Roman towns street\n\
by street, and besiege your rivals on their own ground. It is played in a web\n\
browser, on this computer alone.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, www-browser")
include(CPack)
