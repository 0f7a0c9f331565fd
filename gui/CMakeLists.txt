add_library(vedette_gui STATIC)
vedette_add_folders(vedette_gui platform platform/${VEDETTE_SYSTEM} dock+widgets+context+banner
  panels/ground+panels/battle+panels/field panels/raid+panels/chances+panels/campaign+panels/game app)
target_link_libraries(vedette_gui PUBLIC vedette_engine vedette_imgui PRIVATE vedette_glad library::desktop library::json)

add_executable(vedette WIN32 main.cpp)
target_link_libraries(vedette PRIVATE vedette_gui vedette_options)
