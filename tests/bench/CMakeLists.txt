add_executable(stock_loop baseline/stock_loop.cpp)
target_link_libraries(stock_loop PRIVATE vedette_imgui vedette_glad)
add_library(first_frame MODULE baseline/first_frame.cpp)

set(support ../support/field.cpp ../support/full_game.cpp ../support/playing.cpp ../support/scratch.cpp
  ../support/loopback.cpp ../support/linux/system.cpp ../support/linux/wire.cpp ../window/desktop.cpp)
add_executable(bench ${support})
set_source_files_properties(${support} PROPERTIES UNITY_GROUP support)
vedette_add_folders(bench .)
target_link_libraries(bench PRIVATE vedette_gui)
target_compile_definitions(bench PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>"
  VEDETTE_STOCK_LOOP="$<TARGET_FILE:stock_loop>" VEDETTE_FIRST_FRAME="$<TARGET_FILE:first_frame>")
add_dependencies(bench stock_loop first_frame)
