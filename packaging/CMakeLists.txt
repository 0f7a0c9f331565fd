# The manual, and the licences of all that is compiled into the program.
function(vedette_install_documents folder)
  get_property(packages GLOBAL PROPERTY VEDETTE_BUNDLED_PACKAGES)
  set(licences ${PROJECT_BINARY_DIR}/licences.txt)
  install(CODE "execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/licences\" ${packages} ${ARGN}
    OUTPUT_FILE \"${licences}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ../README.md ${licences} DESTINATION ${folder})
  install(DIRECTORY ../docs DESTINATION ${folder} PATTERN make EXCLUDE)
  # The program holds its own copy of the assets. These are for reading, and for copying from.
  install(DIRECTORY ../assets DESTINATION ${folder} FILES_MATCHING PATTERN *.toml PATTERN *.csv REGEX examples/
    PATTERN page EXCLUDE)
endfunction()

if(WIN32)
  include(windows/package.cmake)
elseif(VEDETTE_SOURCES)
  include(linux/archive.cmake)
else()
  include(linux/deb.cmake)
endif()
