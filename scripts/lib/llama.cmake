# llama-cpp-2 cannot switch off the `common` feature of its -sys crate. That library of command-line helpers
# is over a third of llama.cpp's build, and Hunch links none of it.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)
