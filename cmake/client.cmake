# The client's types come from the engine's structs. The bundle does not wait for them, since
# esbuild drops types unread; tsc and editors need them.
add_executable(typegen src/typegen/main.cpp)
target_link_libraries(typegen PRIVATE empire city siege)
target_compile_options(typegen PRIVATE -O0)

set(generated ${PROJECT_SOURCE_DIR}/client/generated)
add_custom_command(
  OUTPUT ${generated}/protocol.ts
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND typegen ${generated}/protocol.ts
  DEPENDS typegen
  COMMENT "Writing the client's types")
add_custom_target(types ALL DEPENDS ${generated}/protocol.ts)

file(GLOB_RECURSE client_files CONFIGURE_DEPENDS
  client/*.tsx client/*.ts client/*.svg client/*.css client/*.ftl client/*.html client/assets/*)
list(FILTER client_files EXCLUDE REGEX /generated/)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/client/main.js
  COMMAND node tools/build-client.mjs ${PROJECT_BINARY_DIR}/client
  DEPENDS ${client_files} tools/build-client.mjs tools/client-plugins.mjs package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Bundling the client")
add_custom_target(client_bundle ALL DEPENDS ${PROJECT_BINARY_DIR}/client/main.js)
