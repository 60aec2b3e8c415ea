# What a tool links in order to load a chapter's exhibits.
add_library(upsolve-exhibits STATIC ../exhibits.cpp)
target_link_libraries(upsolve-exhibits PUBLIC upsolve-core)
upsolve_prefer_quick_compile(upsolve-exhibits)
